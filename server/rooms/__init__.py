"""The room as a pure machine, and the thin shell that stores it and keeps its time."""
