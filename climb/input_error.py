"""The base of all errors that are the input's fault. It stands apart, since the catalogues raise it too."""


class InputError(ValueError):
    """Bad input. The message names the cause."""
