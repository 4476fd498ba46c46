"""Tests of `pungchow.plan`."""
