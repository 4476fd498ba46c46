"""The `pungchow` command."""
