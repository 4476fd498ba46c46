"""The tools that people use the package with."""
