from hypothesis import given
from hypothesis import strategies as st

from wordrack.lexicon.meanings.lines import rest_of_line

TEXT = st.text("ab é", max_size=4).map(str.encode)


@given(st.lists(TEXT.filter(bool)), TEXT.filter(bool), st.sampled_from([b"", b"\n"]))
def test_it_agrees_with_reading_every_line(lines, start, last):
    lines.sort()
    wanted = next((line[len(start) :] for line in lines if line.startswith(start)), None)
    assert rest_of_line(b"\n".join(lines) + last * bool(lines), start) == wanted
