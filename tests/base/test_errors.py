import pytest
from helpers import refusal

from wordrack import InputError, Lexicon
from wordrack.testing import run


def test_the_library_names_arguments_and_the_command_line_flags():
    assert "French list with --dict" in refusal(run("find", "--lang", "fr"))
    with pytest.raises(InputError, match="French list with source="):
        Lexicon.load(language="fr")
