import sys

from wordrack.lexicon.graph.dawg import COMPILED


def test_plain_runs_use_the_plain_kernels(request):
    if request.config.getoption("--plain"):
        assert not COMPILED
    kernels = ["graph.dawg", "search.index.scan", "match", "search.sieve", "search.walk"]
    files = [sys.modules[f"wordrack.lexicon.{name}"].__file__ for name in kernels]
    assert {file.endswith(".py") for file in files} == {not COMPILED}
