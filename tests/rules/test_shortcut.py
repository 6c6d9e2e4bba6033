from wordrack import find


def test_the_shortcut():
    assert repr(find("abvxyyzzz")[0]) == "Match(word='zyzzyva', score=43, blanks=())"
