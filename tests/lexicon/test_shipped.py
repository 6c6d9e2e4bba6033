import shutil
from unittest import mock

from helpers import shipped

from wordrack import Lexicon
from wordrack.lexicon import packing
from wordrack.lexicon import shipped as module


def test_lists_that_the_build_has_indexed_need_no_cache(tmp_path, monkeypatch):
    wanted = list(shipped("basic"))
    shutil.copy(module.SHIPPED["basic"], tmp_path)
    monkeypatch.setitem(module.SHIPPED, "basic", tmp_path / "basic.txt")
    module.index_list("basic")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    with mock.patch.object(packing, "pack_words", side_effect=AssertionError):
        assert list(Lexicon.load("basic")) == wanted
    assert not (tmp_path / "cache").exists()


def test_only_the_rarest_shipped_words_are_rare():
    en = shipped("en")
    assert [en.is_rare(word) for word in ("zyzzyva", "zebra", "qqq")] == [True, False, False]
    assert not Lexicon(["zyzzyva"]).is_rare("zyzzyva")
