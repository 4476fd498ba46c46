"""The programs in `examples/`."""
