import csv

from helpers import write
from studying import add, deck, sit


def test_the_coming_two_weeks_count_a_shared_card_once(clock):
    add("d --sort alpha", "ace bad cob dim")
    add("e --sort alpha --top 2", "ace bad cob dim")
    sit("ace bad ? ? cob")
    lines = deck("list").stdout.splitlines()
    assert [line.split()[:4] for line in lines[1:3]] == [list("d401"), list("e200")]
    assert [line.strip() for line in lines[5:9]] == [
        f"today │{'█' * 20} 1",
        f"tomorrow │{'█' * 20} 1",
        f"Wed 3 Mar │{'█' * 40} 2",
        "Thu 4 Mar │",
    ]
    assert (len(lines[5:]), deck("list --format json").rows[1]["coming"][:3]) == (14, [0, 0, 2])
    assert ",0 0 2 0 " in deck("list --format csv").stdout


def test_csv_has_all_that_is_known(clock):
    add("d", "cat act")
    sit("tac cat act")
    [row] = csv.DictReader(deck("export d --format csv").stdout.splitlines())
    assert list(row.values())[:5] == ["act", "act cat", "2027-03-02T04:00:00+00:00", "1", "1"]
    assert row["reviews"].startswith("False:tac:2027-03-01T12:00:00+00:00 True::2027")


def test_anki_gets_escaped_notes_with_a_front_of_their_own():
    listed = write("class.tsv", 'word\tmeaning\nbig\t#1 <b> & "so"\ntop\t#1 <b> & "so"\nat\tby')
    deck(f"add 'my class' --from {listed} --ask meanings")
    assert deck("export 'my class' --format anki").stdout.splitlines() == [
        "#separator:tab",
        "#html:true",
        "#deck:my class",
        "&#35;1 &lt;b&gt; &amp; &quot;so&quot; (3)\t<b>BIG</b><br><b>TOP</b>",
        "by (2)\t<b>AT</b>",
    ]
    add("d at --exact", "word,meaning\nat,by\ncat,a pet")
    add("h at --exact --ask hooks", "word,meaning\nat,by\ncat,a pet")
    assert deck("export d --format anki").stdout.endswith("\nAT\tc <b>AT</b> <i>by</i>\n")
    assert deck("export h --format anki").stdout.endswith("\nAT (hooks)\t<b>CAT</b> <i>a pet</i>\n")
