"""What every reader gives: entries, and notes on how it read them."""

from typing import TypeAlias

from ...base.errors import quoted

# A word, its meaning or "", and its weight (higher is commoner) or None. A plain tuple, for speed.
Entry: TypeAlias = tuple[str, str, float | None]


class Notes(dict[str, str]):
    """What was left out, or may have been meant otherwise: the first case of each reading."""

    def add(self, line: int, text: str, reading: str) -> None:
        where = f"line {line}, {quoted(text)}," if line else quoted(text)
        self.setdefault(reading, f"{where} {reading}")


def unmarked(word: str) -> str:
    """The word without the signs that tournament lists put beside it, as in QI#."""
    bare = word.rstrip("#+$").strip("·")
    return bare if len(bare) > 1 else word
