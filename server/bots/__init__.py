"""Players that are given one seat's sight and a seed, and nothing else."""
