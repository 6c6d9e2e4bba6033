import sys
from pathlib import Path

import platformdirs
import pytest
from helpers import as_user, refusal, write

from wordrack.base.user.folders import user_folder


@pytest.mark.skipif(sys.platform != "linux", reason="removes the home folder as Linux finds it")
def test_without_a_home_only_records_are_missed(monkeypatch):
    for name in ("HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("pwd.getpwuid", lambda user: {}[user])
    result = as_user("play", "wordle", "--dict", write("w.txt", "abide"), stdin="abide\n")
    assert (result.status, "You win" in result.stdout, "no home folder" in result.stderr) == (
        0,
        True,
        True,
    )
    assert "no home folder" in refusal(as_user("stats"))
    assert [path.name for path in Path().iterdir()] == ["w.txt"]


@pytest.mark.parametrize("kind", ["cache", "config", "data"])
@pytest.mark.parametrize("value", ["/somewhere", "", " "])
def test_the_folders_are_those_of_platformdirs(monkeypatch, kind, value):
    monkeypatch.setenv(f"XDG_{kind.upper()}_HOME", value)
    assert user_folder(kind) == getattr(platformdirs, f"user_{kind}_path")("wordrack")
