"""Make dicts/en.txt, dicts/common.txt and dicts/basic.txt from SCOWL's word files."""

import argparse
import re
import unicodedata
from pathlib import Path

DICTS = Path(__file__).resolve().parent.parent / "dicts"
DEBIAN_SCOWL = Path("/usr/share/dict/scowl")

# SCOWL sizes: the higher the size, the rarer the words it adds.
GAME_SIZE = 80
PUZZLE_SIZES = {"common.txt": 35, "basic.txt": 20}

# Legal plays that SCOWL ranks as everyday, but that no puzzle should ask a player to guess.
NOT_EVERYDAY = {"bani", "hes", "hims", "mads", "mes", "non", "pis", "shes", "sics", "yous"}


def read_entries(path: Path) -> list[str]:
    """Read a SCOWL file: Debian's are UTF-8, those of SCOWL's own release are Latin-1."""
    data = path.read_bytes()
    try:
        return data.decode("utf-8").splitlines()
    except UnicodeDecodeError:
        return data.decode("latin-1").splitlines()


def drop_accents(entry: str) -> str:
    # Unicode does not decompose the slashed o.
    decomposed = unicodedata.normalize("NFD", entry.replace("ø", "o"))
    return "".join(char for char in decomposed if not unicodedata.combining(char))


def is_playable(word: str) -> bool:
    """Accept a-z only. Entries with capitals are names and symbols (Straya, kHz, pH)."""
    return re.fullmatch("[a-z]+", word) is not None


def scowl_words(folder: Path, spelling: str, max_size: int) -> set[str]:
    """Collect the playable words up to `max_size`; `spelling` is a category name or a glob."""
    words: set[str] = set()
    for path in folder.glob(f"{spelling}-words.[0-9][0-9]"):
        if int(path.suffix[1:]) <= max_size:
            words.update(filter(is_playable, map(drop_accents, read_entries(path))))
    if not words:
        raise ValueError(f"no {spelling}-words files up to size {max_size} in {folder}")
    return words


def read_list(path: Path) -> set[str]:
    """Read words separated by white space, skipping the lines that start with #."""
    lines = path.read_text(encoding="utf-8").splitlines()
    words = {word for line in lines if not line.startswith("#") for word in line.split()}
    if bad := sorted(word for word in words if not is_playable(word)):
        raise ValueError(f"{path}: not lower-case a-z: {' '.join(bad)}")
    return words


def make_lists(folder: Path) -> dict[str, set[str]]:
    added = read_list(DICTS / "en-added.txt")
    removed = read_list(DICTS / "en-removed.txt")
    if both := sorted(added & removed):
        raise ValueError(f"both added and removed: {' '.join(both)}")
    lists = {"en.txt": (scowl_words(folder, "*", GAME_SIZE) | added) - removed}
    for name, size in PUZZLE_SIZES.items():
        words = scowl_words(folder, "english", size) | scowl_words(folder, "american", size)
        lists[name] = words - removed - NOT_EVERYDAY
    return lists


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        default=DEBIAN_SCOWL,
        metavar="SCOWL_FOLDER",
        help="the folder that holds english-words.10 and the rest (default: %(default)s)",
    )
    folder = parser.parse_args().folder
    try:
        for name, words in make_lists(folder).items():
            text = "".join(f"{word}\n" for word in sorted(words))
            (DICTS / name).write_bytes(text.encode("ascii"))
            print(f"{name}: {len(words):,} words")
    except (OSError, ValueError) as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
