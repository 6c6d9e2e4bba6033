"""Rules filter and score words. Filters intersect and scores add, so their order never matters."""

from .rule import (
    Rule,
    all_of,
    at_most,
    bonus,
    contains,
    ends,
    exact,
    length,
    length_scores,
    letter_values,
    only,
    pattern,
    score,
    starts,
    where,
    without,
)

__all__ = [
    "Rule",
    "all_of",
    "at_most",
    "bonus",
    "contains",
    "ends",
    "exact",
    "length",
    "length_scores",
    "letter_values",
    "only",
    "pattern",
    "score",
    "starts",
    "where",
    "without",
]
