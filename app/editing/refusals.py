"""The words that a game's app has refused, which are kept for all later boards of that game."""

import os
from pathlib import Path
from urllib.parse import quote

from ...base.errors import InputError
from ...base.files import read_utf8, replace_file
from ...base.user.folders import user_folder
from ...lexicon.language import Language


class Refusals:
    """A plain list for each game and language, which `--except` can read too."""

    def __init__(self, game: str, language: Language) -> None:
        self._name = f"{quote(f'{game}.{language.code}', safe='')}.txt"
        self._alphabet = language.alphabet
        try:
            self.words = self._read()  # the latest last
        except OSError:  # there is no home folder
            self.words = ()

    def become(self, words: tuple[str, ...]) -> None:
        """Store only the change, since another board may have made its own."""
        before, self.words = self.words, words
        if words == before:
            return
        try:
            kept = [word for word in self._read() if word in words or word not in before]
            lines = dict.fromkeys([*kept, *(word for word in words if word not in before)])
            self._path().parent.mkdir(parents=True, exist_ok=True)
            replace_file(self._path(), "".join(f"{word}\n" for word in lines).encode())
        except (OSError, InputError) as error:
            raise InputError(f"this lasts only until you leave: {error}") from None

    def _read(self) -> tuple[str, ...]:
        text = read_utf8(self._path()) if os.path.lexists(self._path()) else ""
        return tuple(self._alphabet.fold(text).split())

    def _path(self) -> Path:
        return user_folder("data") / "refused" / self._name
