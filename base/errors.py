"""The error that bad input raises, and the wording that its messages share."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_LONGEST_SHOWN = 60
_option_names: ContextVar[Callable[[str], str]] = ContextVar("option_names", default="{}=".format)


class InputError(ValueError):
    """Bad input. The message is one line that names the input, the cause and the way out."""

    def __init__(self, message: str) -> None:
        super().__init__(printable(str(message)))  # a file's name may hold a line end


class Misuse(InputError, TypeError):
    """An argument of the wrong type. In a plugin, that is its author's fault and not the user's."""


def misuse(expected: str, value: object) -> Misuse:
    text = type(value).__name__ if type(value).__repr__ is object.__repr__ else repr(value)
    shown = text if len(text) <= _LONGEST_SHOWN else f"{text[:_LONGEST_SHOWN]}…"
    return Misuse(f"expected {expected}, not {printable(shown)}")


def option(argument: str) -> str:
    """How a message names an argument: as `language=`, unless a front end has its own name."""
    return _option_names.get()(argument)


def later_option(argument: str) -> str:
    """A stand-in for `option`, in a text that is stored for any front end to show."""
    return f"\0{argument}\0"


def with_options(text: str) -> str:
    """The text with each `later_option` named."""
    return "".join(option(part) if n % 2 else part for n, part in enumerate(text.split("\0")))


@contextmanager
def options_named(name_of: Callable[[str], str]) -> Iterator[None]:
    token = _option_names.set(name_of)
    try:
        yield
    finally:
        _option_names.reset(token)


@contextmanager
def naming(file: object) -> Iterator[None]:
    """Put the file's name before any complaint about what is in it."""
    try:
        yield
    except InputError as error:
        joint = "," if str(error).startswith(("line ", "lines ", "row ", "item ")) else ":"
        raise InputError(f"{file}{joint} {error}") from None


def printable(text: str) -> str:
    """The text with line ends and terminal controls escaped."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def printable_lines(text: str) -> list[str]:
    return list(map(printable, text.splitlines()))


def quoted(value: object, width: int = 40) -> str:
    """A user's text as a message shows it: in quotes, printable and short."""
    text = str(value)
    return f'"{printable(text[:width])}{"…" if len(text) > width else ""}"'


def counted(count: int, noun: str, plural: str | None = None) -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def unknown(kind: str, name: str, known: Iterable[str]) -> InputError:
    """The error for a name that is not known, with the nearest one or else all of them."""
    from difflib import get_close_matches

    names = sorted(known)
    near = get_close_matches(str(name)[:100].lower(), names, n=1)
    way_out = f"did you mean {quoted(near[0])}?" if near else f"choose from {', '.join(names)}"
    return InputError(f"no {kind} named {quoted(name)}; {way_out}")
