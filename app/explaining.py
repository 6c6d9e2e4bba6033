"""What a play's word means, as a board shows it."""

from ..board.move import Move
from .moves import main_word
from .workspace import Workspace


def explained(move: Move | None, workspace: Workspace) -> str:
    """As in `CAT: a small feline`, or nothing if no meaning is on file."""
    if not move:
        return ""
    word = workspace.language.alphabet.upper(main_word(move))
    meaning = workspace.meaning(word)
    return meaning and f"{word}: {meaning}"
