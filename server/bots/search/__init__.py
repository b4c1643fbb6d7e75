"""The hard level and the sampler yardstick: compiled search, loaded by worker processes only."""
