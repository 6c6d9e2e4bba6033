"""Calls into a plugin's code, so that what goes wrong there names the plugin."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ..lexicon.errors import InputError, quoted
from .rule import Rule


class PluginError(InputError):
    """A plugin is at fault. Its own exception is the cause of this one."""


def describe(error: BaseException) -> str:
    text = " ".join(str(error).split())
    return text if isinstance(error, InputError) else f"{type(error).__name__}: {text}"


def blamed(culprit: str, function: Callable[..., Any]) -> Callable[..., Any]:
    """A plugin's function. An InputError passes through, as that is about the user's input."""
    return partial(_call, culprit, function)  # which pickles, as a closure would not


def _call(culprit: str, function: Callable[..., Any], *arguments: Any) -> Any:
    try:
        return function(*arguments)
    except InputError:
        raise
    except (Exception, SystemExit) as error:
        raise PluginError(f"{culprit} failed: {describe(error)}") from error


def expect(value: Any, kind: type, culprit: str) -> Any:
    if not isinstance(value, kind):
        raise PluginError(f"{culprit} gave {quoted(repr(value))}, not a {kind.__name__}")
    return value


def blamed_rule(rule: Rule, culprit: str) -> Rule:
    return rule._wrapped(partial(blamed, culprit))
