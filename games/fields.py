"""What the values that a plugin builds share: checks for people, and lasting pickles."""

from collections.abc import Callable
from typing import Any

import attrs

from ..base.errors import misuse


def is_a(kind: Any, description: str) -> Callable[[object, "attrs.Attribute[Any]", object], None]:
    """A validator with a message for people, which those of attrs lack."""

    def validate(_: object, field: "attrs.Attribute[Any]", value: object) -> None:
        if not isinstance(value, kind) and not (value is None and field.default is None):
            raise misuse(f"{description} for {field.name}", value)

    return validate


is_function = is_a(Callable, "a function")


class Growing:
    """A value that gains fields in later releases. An earlier pickle gets their defaults."""

    __slots__ = ()

    def __getstate__(self) -> dict[str, Any]:
        return attrs.asdict(self, recurse=False)  # type: ignore[arg-type]

    def __setstate__(self, state: dict[str, Any]) -> None:
        type(self).__init__(self, **state)
