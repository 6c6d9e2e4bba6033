"""Calls into a plugin's code, so that what goes wrong there names the plugin."""

import inspect
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from types import UnionType
from typing import Any

from ..base.errors import InputError, Misuse, misuse
from ..rules.rule import Rule

_HOST_PACKAGES = {"wordrack", "attr", "pluggy", *sys.stdlib_module_names}


class PluginError(InputError):
    """A plugin is at fault. Its own exception is the cause of this one."""


def describe(error: BaseException) -> str:
    """What went wrong, with the line of the plugin's own code at which it did."""
    from traceback import walk_tb

    text = " ".join(str(error).split())
    if not isinstance(error, InputError):
        text = f"{type(error).__name__}: {text}"
    lines = [
        _place(frame.f_code.co_filename, line)
        for frame, line in walk_tb(error.__traceback__)
        if frame.f_globals.get("__name__", "").partition(".")[0] not in _HOST_PACKAGES
    ]
    return text + "".join(lines[-1:])


def _place(file: str, line: int) -> str:
    return f" ({Path(file).name}, line {line})"


def guarded(culprit: str, function: Callable[..., Any]) -> Callable[..., Any]:
    """A plugin's function. An InputError passes through, as that is about the user's input."""
    return partial(_call, culprit, function)  # which pickles, as a closure would not


def _call(culprit: str, function: Callable[..., Any], /, *arguments: Any, **options: Any) -> Any:
    """Pickles name this function."""
    try:
        return function(*arguments, **options)
    except (Exception, SystemExit) as error:
        if isinstance(error, InputError) and not isinstance(error, Misuse):
            raise
        raise PluginError(f"{culprit} failed: {describe(error)}") from error


def returning(
    kind: type | UnionType, example: str, culprit: str, function: Callable[..., Any]
) -> Callable[..., Any]:
    """A plugin's function, guarded, which must return that kind of thing."""

    def call(*arguments: Any, **options: Any) -> Any:
        value = _call(culprit, function, *arguments, **options)
        if not isinstance(value, kind):
            code = getattr(inspect.unwrap(function), "__code__", None)
            where = _place(code.co_filename, code.co_firstlineno) if code else ""
            raise PluginError(f"{culprit} failed: {misuse(example, value)}{where}")
        return value

    return call


def guarded_rule(rule: Rule, culprit: str) -> Rule:
    return rule.wrapped(partial(guarded, culprit))
