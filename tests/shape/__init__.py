"""Splits, waits, shanten, batches and the pure twin."""
