"""Telling people who are not looking, by Web Push. docs/push.md says what is sent, and when."""
