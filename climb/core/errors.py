"""Errors that are the input's fault, and so are shown as one line instead of a traceback."""

from collections.abc import Callable

QUOTE_LIMIT = 40


class InputError(ValueError):
    """Bad input. The message names the cause."""


class Refusal(InputError):
    """Bad input that a player can meet, so its message comes from the catalogues."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key)
        self.key = key
        self.values = values

    def describe(self, translate: Callable[..., str]) -> str:
        return translate(
            self.key, **{name: describe(value, translate) for name, value in self.values.items()}
        )

    def __str__(self) -> str:
        from climb.locales import Catalogue  # only now, since the catalogues rest on the core

        return self.describe(Catalogue())


def describe(value: object, translate: Callable[..., str]) -> object:
    """`value`, or its message in the player's language if it is a refusal."""
    return value.describe(translate) if isinstance(value, Refusal) else value


def quote(value: object) -> str:
    """Someone's input, made short and single-line enough to stand in a message."""
    text = "null" if value is None else str(value)
    short = text if len(text) <= QUOTE_LIMIT else text[: QUOTE_LIMIT - 1] + "…"
    return "".join(char if char.isprintable() else "?" for char in short)
