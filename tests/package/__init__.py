"""What holds across the whole package."""
