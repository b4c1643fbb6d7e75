"""Rooms stored in earlier formats. Each module's `migrate` gives a room in the next format."""
