"""Guided deals: on every turn, a plain move and the rule that it shows."""
