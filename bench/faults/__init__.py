"""Tables played across three nodes while things break, and a check of what came of it."""
