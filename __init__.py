"""Find the words that a rack can make."""

from . import rules
from .lexicon.errors import InputError
from .lexicon.lexicon import Lexicon
from .rules.finder import Finder
