"""The medium level: what it considers in each game, and how much each consideration weighs."""
