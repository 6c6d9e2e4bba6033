"""A rule's or a game's function as a command line: its inputs and its help."""

import inspect
import re
from collections.abc import Callable, Sequence
from typing import Any

from ..base.errors import InputError, printable, quoted

_NO_REWRAP = "\b"  # click's mark above a paragraph


def parameters(function: Callable[..., Any]) -> list[inspect.Parameter]:
    """The parameters that take inputs."""
    found = inspect.signature(function).parameters.values()
    return [each for each in found if each.kind not in (each.KEYWORD_ONLY, each.VAR_KEYWORD)]


class Inputs:
    """What a game takes from the command line: its function's parameters, after the host's."""

    def __init__(self, function: Callable[..., Any], *, after: int = 0) -> None:
        self.takers = parameters(function)[after:]
        every = inspect.signature(function).parameters.values()
        self._keywords = {each.name for each in every if each.kind is each.KEYWORD_ONLY}

    @property
    def usage(self) -> str:
        """As help shows them, such as `CENTRE OUTER` or `[ROWS]...`."""
        return " ".join(map(_usage, self.takers))

    @property
    def are_optional(self) -> bool:
        return all(_usage(taker).startswith("[") for taker in self.takers)

    def labelled(self, texts: Sequence[str]) -> list[tuple[inspect.Parameter, str]]:
        """Each input with the parameter that takes it."""
        try:
            inspect.Signature(self.takers).bind(*texts)
        except TypeError:
            given = quoted(" ".join(texts)) if texts else "nothing"
            raise InputError(f"this game takes {self.usage or 'no input'}, not {given}") from None
        return [(self.takers[min(n, len(self.takers) - 1)], text) for n, text in enumerate(texts)]

    def keywords(self, **offered: object) -> dict[str, object]:
        """Those that the function asks for, by a keyword-only parameter, and that are known."""
        return {key: it for key, it in offered.items() if key in self._keywords and it is not None}

    def arguments(self, texts: Sequence[str]) -> list[str | int]:
        return [converted(taker, text) for taker, text in self.labelled(texts)]


def _usage(taker: inspect.Parameter) -> str:
    name = taker.name.upper()
    if taker.kind is taker.VAR_POSITIONAL:
        return f"[{name}]..."
    return name if taker.default is taker.empty else f"[{name}]"


def help_of(function: object) -> str:
    """A function's or a class's own docstring, with terminal controls escaped."""
    lines = inspect.cleandoc(function.__doc__ or "").split("\n")
    return "\n".join(line if line.strip() == _NO_REWRAP else printable(line) for line in lines)


def summary(function: object) -> str:
    """The first paragraph of a docstring."""
    return " ".join(help_of(function).split("\n\n")[0].split())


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
