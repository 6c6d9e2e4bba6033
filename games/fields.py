"""Checks on the fields of the values that a plugin builds, with messages for people."""

from collections.abc import Callable, Iterable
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


def strings(texts: Iterable[str], description: str) -> tuple[str, ...]:
    listed = tuple(texts) if isinstance(texts, Iterable) else (texts,)
    if not all(isinstance(text, str) for text in listed):
        raise misuse(description, texts)
    return listed
