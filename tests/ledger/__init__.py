"""The score ledger."""
