import pytest
from helpers import mutated, outcome, soup, write
from hypothesis import given
from hypothesis import strategies as st

from wordrack import InputError, Registry

CLEAN = {"a": 1, "b": -2, "c": 3.5}
TABLES = {
    "bare.csv": "a,1\nb,-2\nc,3.5",
    "header.CSV": "Letter,Points\nA,1\nB,-2\nC,3.5\n",
    "reversed.csv": "1,a\n-2,b\n3.5,c",
    "counts.csv": "count,tile,value,note\n9,a,1,vowel\n2,b,-2,\n2,c,3.5,hard",
    "european.csv": "House rules;;\n;;\nBuchstabe;Anzahl;Punkte\nA;9;1\nB;2;−2\nC;2;3,5\n;;",
    "quoted.csv": 'a,"1"\nb,"-2"\nc,"3,5"',
    "blank.csv": "letter,value\nblank,0\na,1\nb,-2\nc,3.5\n?,0",
    "total.csv": "letter,value\na,1\nb,-2\nc,3.5\nTotal,2.5",
    "bare-total.csv": "letter,count,value\na,9,1\nb,2,-2\nc,2,3.5\n,13,",
    "blanko.csv": "Buchstabe;Punkte\nA;1\nB;-2\nC;3,5\nBlanko;0",
    "examples.csv": "letter,value,type,example\na,1,vowel,apple\nb,-2,,sum\nc,3.5,hard,cat",
    "examples.txt": "a 1 common vowel\nb -2 rare consonant\nc 3.5 hard consonant",
    "units.csv": "letter,count,value\n,tiles,each\na,9,1\nb,2,-2\nc,2,3.5",
    "two-headers.csv": "Details,Values,\nletter,count,value\na,9,1\nb,2,-2\nc,2,3.5",
    "repeat.tsv": "a\t1\nb\t-2\nc\t3.5\nA\t1.0",
    "colons.txt": "A house table\n\na: 1\nb: -2  # rare\nc: 3,5",
    "spaces.txt": "a 1\nb -2\nc 3.5",
    "points.txt": "1 point: A\n-2 points: B\n3.5 points: C, Ñ",
    "groups.txt": "Ñ, A = 1\nB = -2\nC = 3.5",
    "line.txt": "a=1, b=-2, c=3.5",
    "foreign.txt": "a 1\nb -2\nc 3.5\nñ 8",
    "object.json": '{"A": 1, "b": -2,\n"c": 3.5}',
    "pairs.json": '[["a", 1], ["b", "-2"], ["c", 3.5]]',
    "records.json": '[{"letter": "a", "value": 1, "count": 9}, {"tile": "b", "points": -2}, '
    '{"letter": "c", "score": 3.5}]',
    "flat.toml": "a = 1\nb = -2\nc = 3.5",
    "headed.toml": 'title = "House"\n[scores]\na = 1\nb = -2\nc = 3.5',
    "pairs.py": 'words = ["cab"]\nscores = [["a", 1], ("b", -2),\n ["c", 3.5]]',
    "dict.py": 'SCORES = {"a": 1, "b": -2, "c": 3.5}',
}


def read(source, **options):
    return Registry(installed=False).scores(source, **options)


@pytest.mark.parametrize(("mark", "end"), [("", "\n"), ("\ufeff", "\r\n"), ("", "\r")])
@pytest.mark.parametrize("name", TABLES)
def test_tables_as_people_save_them(name, mark, end):
    assert read(write(name, mark + TABLES[name].replace("\n", end))) == CLEAN


@pytest.mark.parametrize("text", ["a=1,b=-2,c=3.5", "A = 1, B = -2, C = 3,5", "a:1;b:-2;c:3.5"])
def test_a_typed_table(text):
    assert read(text) == CLEAN


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("t.csv", "a,1\nc,three", r'line 2: "three" is not a number \(the value for C\)'),
        ("t.csv", "a,1\nb,", "line 2.*not a number"),
        ("t.csv", "a,1\nA,2", "line 2: A has two values"),
        ("t.csv", "a,9,1\nb,2,3", "line 1: several columns"),
        ("t.csv", "letter,count\na,9", "cannot tell which column"),
        ("t.csv", "Letter,Tiles\nA,9", "cannot tell which column"),
        ("t.csv", "letter,value\na,1,5", "line 2: more numbers"),
        ("t.csv", 'a,"1,200"', "thousands or decimals"),
        ("t.csv", "a,1\nblank,2", "blank always scores 0"),
        ("t.csv", "a,0.0001", "three decimals"),
        ("t.csv", "a,1e13", "at most"),
        ("t.csv", "a,1\nzz,2", '"zz" is not a tile'),
        ("t.csv", "letter,value", "no letters"),
        ("t.json", '{"a": 1, "a": 2}', "two values"),
        ("t.json", '{"a": NaN}', "not a number"),
        ("t.json", '{"a": true}', "not a number"),
        ("t.json", '{"a": 1e-999999999}', "three decimals"),
        ("t.py", "scores = dict(a=1)", "never run"),
    ],
)
def test_a_doubtful_table_is_refused_with_its_cause(name, text, message):
    with pytest.raises(InputError, match=f"^{name}.*{message}"):
        read(write(name, text))


@given(st.data(), st.sampled_from(list(TABLES)))
def test_any_table_is_read_or_refused(data, name):
    text = data.draw(mutated(TABLES[name]) | soup(*',;\t\n"[]{}:=', "a", "B", "1", "value"))
    for source in (write(name, text), "a=1," + text):
        assert set(outcome(read, source) or "") <= set("abcdefghijklmnopqrstuvwxyz")
