"""The words, language, scores and rules that a user has asked for, by name."""

from typing import NamedTuple

# As the name of a rule, this is the built-in `regex` even where a plugin has taken that name.
REGEX_OPTION = "--regex"
FLAGS = {
    "dictionary": "--dict",
    "column": "--column",
    "also": "--also",
    "excepted": "--except",
    "language": "--lang",
    "scores": "--scores",
    "encoding": "--encoding",
}


class Options(NamedTuple):
    """None means that the option was not given."""

    dictionary: str | None = None
    language: str | None = None
    encoding: str | None = None
    scores: str | None = None
    rules: tuple[str, ...] = ()  # each as NAME or NAME=VALUE
    column: str | None = None
    also: tuple[str, ...] = ()  # lists whose words are added
    excepted: tuple[str, ...] = ()  # and those whose words are taken away
    house_rules: tuple[str, ...] = ()  # the rules that a game on a board is played by

    def over(self, others: "Options") -> "Options":
        """These options, with the others where these give none."""
        return Options._make(
            other if own in (None, ()) else own for own, other in zip(self, others, strict=True)
        )
