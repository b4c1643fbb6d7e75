"""What each command of `sobremesa` does. Loaded only when it is the one asked for."""


class Failed(Exception):
    """The command cannot go on. Printed as one line, with no traceback."""
