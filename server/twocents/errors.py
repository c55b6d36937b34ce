"""The one exception that reaches users."""


class TwocentsError(Exception):
    """Something the user can mend. The message gives the place, the cause and what to do."""
