"""The SVG pictures."""
