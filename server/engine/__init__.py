"""The rules. Pure: no I/O, no clock and no randomness but the decks handed in."""
