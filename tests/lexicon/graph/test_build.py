from hypothesis import given
from hypothesis import strategies as st

from wordrack import Lexicon
from wordrack.lexicon.graph import build
from wordrack.lexicon.graph.register import Register

WORD = st.text("abcz", min_size=1, max_size=6)
# Stems with shared endings, as in a real list, so that sets of endings come twice.
INFLECTED = st.builds(
    lambda stems, endings: [stem + ending for stem in stems for ending in ["", *endings]],
    st.lists(WORD, max_size=6),
    st.lists(WORD, max_size=8),
)
WORDS = st.lists(WORD, max_size=40) | INFLECTED


@given(WORDS, WORDS)
def test_it_holds_exactly_its_words(words, others):
    lexicon = Lexicon(words)
    assert (list(lexicon), len(lexicon)) == (sorted(set(words)), len(set(words)))
    assert [word in lexicon for word in others] == [word in words for word in others]


@given(WORDS)
def test_the_dawg_has_one_node_for_each_distinct_set_of_endings(words):
    prefixes = {word[:n] for word in words for n in range(len(word) + 1)} | {""}
    endings = {frozenset(w[len(p) :] for w in words if w.startswith(p)) for p in prefixes}
    register = Register()
    build.enter(sorted({bytes(ord(c) - ord("a") for c in w) for w in words}), register, print)
    assert len(register) == len(endings)


@given(WORDS)
def test_progress_never_passes_the_total(words):
    heard = []
    build.pack(
        sorted({word.encode().translate(bytes(range(32)) * 8) for word in words}), heard.append
    )
    assert sum(heard) <= len(set(words))
