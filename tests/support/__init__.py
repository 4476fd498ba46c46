"""What several test files share. `fuzz` uses `hands` too."""
