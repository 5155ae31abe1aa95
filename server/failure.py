"""The one kind of error that a host sees as a single line, with no traceback."""


class CommandFailed(Exception):
    """Its message names the cause and, where there is one, the remedy. It holds no secret."""
