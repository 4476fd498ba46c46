"""Scores and payments under each rule set."""
