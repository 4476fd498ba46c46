"""Tiles, hands and their notation."""
