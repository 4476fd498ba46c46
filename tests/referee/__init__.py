"""The referee, and training on it."""
