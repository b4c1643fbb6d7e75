"""A tournament's rules as a pure state machine. It does no I/O, and reads no clock."""
