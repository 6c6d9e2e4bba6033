"""What a page has asked for: a JSON object, whose every key is read or refused."""

import json
import re
from collections.abc import Collection
from typing import Any, TypeVar

from ..base.errors import InputError, quoted, unknown
from .limits import MAX_TEXT

_Name = TypeVar("_Name", bound=str)


class Asked:
    """Its values are texts, as in an address. An empty one is as good as none."""

    def __init__(self, body: bytes, keys: Collection[str]) -> None:
        try:
            self._values = json.loads(body)
            json.dumps(self._values, ensure_ascii=False).encode()  # half a character is refused
        except (ValueError, RecursionError):
            self._values = None
        if not isinstance(self._values, dict):
            raise InputError("a request is a JSON object")
        for key in self._values.keys() - keys:
            raise unknown("option", key, keys) if keys else InputError("this takes no options")

    def text(self, key: str, longest: int = MAX_TEXT) -> str:
        return _checked(self._values.get(key, ""), key, longest).strip()

    def one_of(self, key: str, names: Collection[_Name]) -> _Name | None:
        """No other text gets further, so none is ever taken for a file's name."""
        if not (text := self.text(key)):
            return None
        for name in names:
            if name in (text, text.lower()):
                return name
        raise unknown(key, text, names)

    def flag(self, key: str) -> bool:
        return self.one_of(key, ["0", "1"]) == "1"

    def number(self, key: str, *, is_signed: bool = False) -> int | None:
        text = self.text(key)
        if text and not re.fullmatch("-?[0-9]+" if is_signed else "[0-9]+", text):
            raise InputError(f"{key} is a whole number, not {quoted(text)}")
        return int(text) if text else None

    def step(self) -> list[Any]:
        """A verb, and what goes with it."""
        step = self._values.get("step", [])
        if not isinstance(step, list):
            raise InputError("a step is a list")
        return [part if isinstance(part, int) else _checked(part, "a turn") for part in step]


def _checked(text: object, name: str, longest: int = MAX_TEXT) -> str:
    if not isinstance(text, str):
        raise InputError(f"{name} must be text")
    if len(text) > longest:
        raise InputError(f"{name} is longer than the limit of {longest:,} characters")
    return text
