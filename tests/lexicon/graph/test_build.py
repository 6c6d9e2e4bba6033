from unittest import mock

from hypothesis import given
from hypothesis import strategies as st

from wordrack import Lexicon
from wordrack.lexicon.graph import build

WORD = st.text("abcz", min_size=1, max_size=6)
WORDS = st.lists(WORD, max_size=40)


@given(WORDS, WORDS, st.sampled_from([1, 3, 5000]))
def test_it_holds_exactly_its_words_however_they_are_grouped(words, others, group):
    with mock.patch.object(build, "_GROUP", group):
        lexicon = Lexicon(words)
    assert list(lexicon) == sorted(set(words))
    assert len(lexicon) == len(set(words))
    assert [word in lexicon for word in others] == [word in words for word in others]


@given(WORDS)
def test_the_dawg_has_one_node_for_each_distinct_set_of_endings(words):
    tiles = sorted({word.encode().translate(bytes(range(64)) * 4) for word in words})
    prefixes = {word[:n] for word in tiles for n in range(len(word) + 1)} or {b""}
    endings = {frozenset(w[len(p) :] for w in tiles if w.startswith(p)) for p in prefixes}
    packer = build._Packer()
    packer.minimise(tiles, 0, lambda count: None)
    assert len(packer.nodes) == len(endings)
