"""The plugin that provides the built-in rules, score tables and dictionaries."""

from collections.abc import Callable

from ..base.hooks import hookimpl
from ..lexicon import shipped
from . import rule
from .rule import Rule
from .scores import tables


def min_length(length: int) -> Rule:
    """Words of at least this many tiles."""
    return rule.length(length)


def max_length(length: int) -> Rule:
    """Words of at most this many tiles."""
    return rule.length(maximum=length)


@hookimpl
def wordrack_rules() -> dict[str, Callable[..., Rule]]:
    return {
        "min-length": min_length,
        "max-length": max_length,
        "pattern": rule.pattern,
        "regex": rule.regex,
        "starts": rule.starts,
        "ends": rule.ends,
        "contains": rule.contains,
        "without": rule.without,
        "only": rule.only,
        "exact": rule.exact,
    }


@hookimpl
def wordrack_score_tables() -> dict[str, str]:
    return {name: name for name in tables.SHIPPED}


@hookimpl
def wordrack_dictionaries() -> dict[str, str]:
    return {name: name for name in shipped.SHIPPED}
