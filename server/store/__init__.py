"""Versioned records, logs, rankings, reminders and channels. No game or room logic."""
