"""A club's evening: entries, rounds of tables and standings, above the rooms."""
