"""Typed text as the argument of a rule's or a game's function."""

import inspect
import re
from collections.abc import Callable
from typing import Any

from ..base.errors import InputError, quoted


def parameters(function: Callable[..., Any]) -> list[inspect.Parameter]:
    """The parameters that take inputs."""
    found = inspect.signature(function).parameters.values()
    return [each for each in found if each.kind not in (each.KEYWORD_ONLY, each.VAR_KEYWORD)]


def check_parameters(function: Callable[..., Any]) -> None:
    for each in parameters(function):
        if _annotated(each, "bool") or _annotated(each, "float"):
            raise InputError(f"its input {each.name} can be a str or an int, and nothing else")


def converted(taker: inspect.Parameter, text: str) -> str | int:
    if not _annotated(taker, "int"):
        return text
    try:
        return int(text)
    except ValueError:
        raise InputError(f"{taker.name.upper()} is a whole number, not {quoted(text)}") from None


def _annotated(parameter: inspect.Parameter, kind: str) -> bool:
    """Whether it has this type, optional or not. An annotation may be a string."""
    names = re.findall(r"\w+", inspect.formatannotation(parameter.annotation))
    return set(names) - {"None", "Optional"} == {kind}
