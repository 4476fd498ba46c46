"""Other programs' tile codes."""
