"""The spelling lists that a system may have, for the languages whose words do not ship."""

import os
from pathlib import Path
from typing import NamedTuple

from ..base.errors import InputError, option
from .language import Language

_DATA_FOLDERS = "/usr/local/share", "/usr/share"  # unless XDG_DATA_DIRS names others


class SystemList(NamedTuple):
    name: str  # in the system's dict folder
    package: str  # Debian's
    encoding: str = "utf-8"


_LISTS = {
    "ca": [SystemList("catalan", "wcatalan")],
    "de": [SystemList("ngerman", "wngerman")],
    "es": [SystemList("spanish", "wspanish")],
    "fr": [SystemList("french", "wfrench")],
    "it": [SystemList("italian", "witalian")],
    "nl": [SystemList("dutch", "wdutch")],
    "no": [SystemList("bokmaal", "wnorwegian", "latin-1")],
    "pl": [SystemList("polish", "wpolish")],
    "pt": [SystemList("portuguese", "wportuguese"), SystemList("brazilian", "wbrazilian")],
    "sv": [SystemList("swedish", "wswedish", "latin-1")],
}


def system_list(language: Language) -> tuple[Path, str] | None:
    """Its path and its encoding, if there is one."""
    named = os.getenv("XDG_DATA_DIRS", "").split(os.pathsep)
    folders = list(filter(os.path.isabs, named)) or _DATA_FOLDERS
    places = ((Path(at, "dict", it.name), it.encoding) for it in _lists(language) for at in folders)
    return next((place for place in places if os.path.isfile(place[0])), None)  # noqa: PTH113


def no_list(language: Language) -> InputError:
    """The error for a language that has none, with the way to get one."""
    installs = (f"or `sudo apt install {it.package}` installs one" for it in _lists(language))
    advice = next(installs, language.word_list_advice)
    fault = f"only English words ship, so give a {language.name} list with {option('source')}"
    return InputError(f"{fault}; {advice}" if advice else fault)


def _lists(language: Language) -> list[SystemList]:
    return _LISTS.get(language.code, []) if language.tiled.is_shipped else []
