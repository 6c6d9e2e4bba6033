import pytest

from wordrack import Finder, Lexicon, Registry, rules


def read(source, **options):
    return Registry(installed=False).scores(source, **options)


@pytest.mark.parametrize(
    ("table", "score"), [("scrabble", 16), ("words-with-friends", 21), ("wordfeud", 20)]
)
def test_shipped_tables(table, score):
    assert Finder(Lexicon([]), rules.letter_values(table)).score("jumbo") == score


def test_the_default_table_is_the_languages_own():
    assert read("scrabble", language="es")["ch"] == 5
    assert read("[CH]=2,ñ=3", language="es") == {"ch": 2, "ñ": 3}


def test_a_rule_keeps_the_table_as_it_was():
    table = {"a": 1}
    rule = rules.letter_values(table)
    table["a"] = 5
    assert Finder(Lexicon([]), rule).score("a") == 1
