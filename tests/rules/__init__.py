"""Rules as values, and the facts of a table."""
