"""A user's own defaults, from the settings file and the environment."""

import os
from collections.abc import Container, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from ..base import defaults
from ..base.errors import InputError, quoted, unknown
from ..base.files import check_format, check_keys, is_path, parse_toml, read_utf8
from ..base.user.folders import user_folder
from ..lexicon.language import shipped_languages
from ..lexicon.shipped import LATER_LISTS, SHIPPED
from ..rules.scores import tables
from .options import Options

VARIABLES = {
    "dict": "WORDRACK_DICT",
    "lang": "WORDRACK_LANG",
    "scores": "WORDRACK_SCORES",
    "colours": "WORDRACK_COLOURS",
    "wordnet": "WNSEARCHDIR",
}
OPTIONS = {"dict": "dictionary", "lang": "language", "scores": "scores", "encoding": "encoding"}
KEYS = (*OPTIONS, "colours", "wordnet")
COLOURS = defaults.COLOURS, "contrast"
DEFAULTS = {
    "dict": defaults.DICTIONARY,
    "lang": defaults.LANGUAGE,
    "scores": defaults.SCORES,
    "encoding": defaults.ENCODING,
    "colours": defaults.COLOURS,
}


class Setting(NamedTuple):
    value: str
    origin: str  # a variable's name, the file's path, or a game


class Settings(NamedTuple):
    values: Mapping[str, Setting] = {}
    dicts: Mapping[str, str] = {}  # files, by the names that the user has given them
    set_aside: frozenset[str] = frozenset()  # keys that the user has set, but that do not hold here

    @property
    def options(self) -> Options:
        chosen = {OPTIONS[key]: self.values[key].value for key in OPTIONS if key in self.values}
        if chosen.get("dictionary") == defaults.DICTIONARY:
            del chosen["dictionary"]  # named, it would be dealt from as a player's own list is
        return Options(**chosen)  # type: ignore[arg-type]

    @property
    def lists(self) -> list[str]:
        """The word lists that are named here."""
        return [*self.dicts.values(), *filter(None, [self.options.dictionary])]

    @property
    def colours(self) -> str:
        chosen = self.values["colours"].value.lower() if "colours" in self.values else COLOURS[0]
        if chosen not in COLOURS:
            with self.blamed("colours"):
                raise unknown("colours", chosen, COLOURS)
        return chosen

    def without(self, keys: Container[str]) -> "Settings":
        kept = {key: value for key, value in self.values.items() if key not in keys}
        return self._replace(values=kept, set_aside=self.set_aside | self.values.keys() - kept)

    def for_game(self, name: str, dictionary: str | None, language: str | None) -> "Settings":
        """A game's own list and language stand in for the user's defaults."""
        usual = self.options.language or defaults.LANGUAGE
        if dictionary is None and language in (None, usual):
            return self
        kept = self.without(["dict", "lang"])
        own = {"dict": dictionary, "lang": language}
        given = {key: Setting(it, f"the game {name}") for key, it in own.items() if it is not None}
        return kept._replace(values={**kept.values, **given}, set_aside=self.set_aside)

    @contextmanager
    def blamed(self, key: str) -> Iterator[None]:
        """Say where the value came from, in any complaint about it."""
        try:
            yield
        except InputError as error:
            origin = self.values[key].origin
            where = origin if origin in VARIABLES.values() else f"{key} in {origin}"
            raise InputError(f"{error} (that is {where}: mend or remove it)") from None


def settings_file() -> Path | None:
    try:
        return user_folder("config") / "config.toml"
    except OSError:
        return None


def load_settings() -> Settings:
    path = settings_file()
    saved = _read(path) if path and os.path.lexists(path) else Settings()
    given = {
        key: Setting(text, name) for key, name in VARIABLES.items() if (text := os.getenv(name))
    }
    return saved._replace(values={**saved.values, **given})


def _read(path: Path) -> Settings:
    table = parse_toml(path, read_utf8(path))
    check_format(table, str(path))
    table.pop("format", None)
    check_keys(table, {**dict.fromkeys(KEYS, str), "dicts": dict}, str(path))
    dicts = {name: _named_list(name, file, path) for name, file in table.get("dicts", {}).items()}
    values = {key: table[key].strip() for key in KEYS if key in table}
    for key, value in values.items():
        if not value:
            raise InputError(f"{path}: {key} is empty; give it a value or remove it")
        if not (key == "dict" and value in dicts):
            values[key] = _from_folder(key, value, path.parent)
    return Settings({key: Setting(value, str(path)) for key, value in values.items()}, dicts)


def _named_list(name: str, file: object, path: Path) -> str:
    where = f"{path}: {quoted(name)} in [dicts]"
    is_a_list = name == "colours" and str(file).lower() not in COLOURS  # as it could be in 1.1
    if name in KEYS and not is_a_list:  # in TOML, a key below a heading belongs to it
        raise InputError(f"{where} is a setting; move it above that line")
    if name in SHIPPED and name not in LATER_LISTS:
        raise InputError(f"{where} is a shipped list's name; choose another")
    if not isinstance(file, str) or not file.strip():
        raise InputError(f'{where} needs a file, as in {name} = "words.txt"')
    return _file_in(path.parent, file)


def _from_folder(key: str, value: str, folder: Path) -> str:
    """The value, with any file that it names taken from the settings' folder."""
    if key == "scores" and (parts := tables.split_changes(value)):
        return f"{_from_folder(key, parts[0], folder)},{parts[1]}"
    if key in ("encoding", "colours") or (key == "scores" and tables.is_typed(value)):
        return value
    shipped = {"dict": [*SHIPPED], "lang": [*shipped_languages()], "scores": [*tables.SHIPPED]}
    names = shipped.get(key, [])
    is_free = value not in names or value in LATER_LISTS
    is_file = is_free and os.path.isfile(folder / value)  # noqa: PTH113 (never raises)
    return _file_in(folder, value) if is_file or is_path(value) or key == "wordnet" else value


def _file_in(folder: Path, name: str) -> str:
    return str(folder / os.path.expanduser(name))  # noqa: PTH111 (this never raises)
