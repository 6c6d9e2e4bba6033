"""Who gets in, what a request may name, and the limits."""

import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Event
from types import ModuleType

import pytest
from helpers import CAT, as_user, write
from plugin_code import turn_game

from serving import KEY
from wordrack import Game, Outcome, TurnGame, View, hookimpl
from wordrack.web import site

STORING = turn_game("""
def play(self, text):
    self.host.store["last"] = text
    self.host.lexicon.without([text])  # which is cached on disk
    return super().play(text)
def view(self):
    return View([], status=self.host.store.get("last", "nothing"))
""")


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"host": "localhost:{port}", "origin": "http://localhost:{port}"}, 200),
        ({"host": "rebound.example:{port}"}, 403),
        ({"host": "localhost.example"}, 403),
        ({"origin": "http://other.example"}, 403),
        ({"origin": "http://127.0.0.1:1"}, 403),
        ({"origin": "null"}, 403),
        ({"content_type": "text/plain"}, 415),
    ],
)
def test_loopback_answers_only_its_own_pages(serve, headers, status):
    server = serve()
    headers = {name: value.format(port=server.port) for name, value in headers.items()}
    assert server.guest().request("/api/home", "{}", **headers).status == status


def test_without_the_key_nothing_is_answered(serve):
    server = serve(access={"is_local": False, "key": KEY})
    stranger, owner = server.guest(), server.owner()
    for path in ("/", "/static/icon.svg", "/nowhere", "/?key=", "/?key=%C3%A9", f"/?key={KEY}x"):
        assert stranger.request(path).status == 403
    assert stranger.post("home").status == 403
    assert owner.request("/study", host="desk.example").status == 200
    assert owner.request("/api/home", "{}", origin="http://other.example").status == 403


def test_every_answer_has_the_policy(serve):
    visitor = serve().guest()
    for path, status in {
        "/": 200,
        "/static/icon.svg": 200,
        "/play/%3Cb%3E": 404,
        "/x": 404,
    }.items():
        reply = visitor.request(path)
        policy = reply.headers["Content-Security-Policy"]
        assert (reply.status, "<b>" in reply.text) == (status, False)
        assert "default-src 'none'" in policy
        assert "unsafe" not in policy
    assert visitor.request("/static/../site.py").status == 404


@pytest.mark.parametrize(
    ("question", "asked", "fault"),
    [
        ("find", {"rack": "cat", "scores": "own.csv"}, 'no scores named "own.csv"'),
        ("find", {"rack": "cat", "regex": "c.*"}, 'no option named "regex"'),
        ("find", {"rack": "cat", "dict": "own.csv"}, 'no option named "dict"'),
        ("find", {"rack": "c" * 201}, "longer than the limit of 200"),
        ("find", {"rack": ["cat"]}, "rack must be text"),
        ("find", {"rack": "\ud800"}, "a JSON object"),
        ("play", {"game": "own.csv"}, 'no game named "own.csv"'),
        ("play", {"game": "wordle", "save": "new.json"}, 'no option named "save"'),
        ("play", {"game": "wordle", "seed": "x"}, "seed is a whole number"),
        ("play", {"game": "wordle", "bot": "hard"}, "is for board games"),
        ("play", {"game": "text-twist", "inputs": "ae?????"}, "limit of 2,000 words to find"),
        ("play", {"game": "wordle", "inputs": "'x"}, "a quote that is not closed"),
        ("play", {"game": "scrabble", "minutes": "nan"}, "minutes is a number"),
        ("board", {"text": "own.csv"}, "row"),
    ],
)
def test_a_request_names_no_file_and_is_obeyed_or_refused(serve, question, asked, fault):
    write("own.csv", "a,1\nc,1\nt,1")
    status, message = serve().guest().post(question, **asked).error
    assert status == 400
    assert fault in message


def test_pasted_text_opens_no_file(serve):
    write("own.txt", "cats")
    text = f"{CAT} S/ 0/0 0 wordrack dictionary=own.txt&house_rules=--regex%3Dx&scores=wordfeud;"
    opened = serve().guest().ask("board", text=text)
    assert {"8F S(CAT)", "8G (CAT)S"} <= {it["move"] for it in opened["scene"]["moves"]}
    assert opened["about"]["tiles"]["C"]["value"] == "4"
    assert [note.partition(",")[0] for note in opened["notes"]] == [
        "ignored its dictionary",
        "ignored its house rules",
    ]


def test_a_large_body_is_refused_however_it_comes(serve):
    visitor, body = serve().guest(), json.dumps({"text": "x" * 70_000}).encode()
    assert visitor.request("/api/board", body).error == (
        413,
        "that is larger than the limit of 64 KiB",
    )
    assert visitor.request("/api/board", iter([body])).status == 413  # in chunks


def test_guests_leave_no_trace_and_see_none(serve, cache_folder):
    server = serve(STORING, guests=True, dictionary=str(write("w.txt", "at cat act tact")))
    owner, guest, other = server.owner(), server.guest(), server.guest()
    owner.play("mine")
    assert owner.step("turn", "end")["status"] == "end"
    as_user("deck", "add", "cats", "cat", "--dict", "w.txt")
    before = {path: path.stat().st_mtime_ns for path in Path().rglob("*")}

    assert guest.play("mine", daily="1")["status"] == "nothing"
    assert guest.step("turn", "cat")["status"] == "cat"
    assert other.play("mine", daily="1")["status"] == "nothing"
    assert other.post("step", table=guest.table).status == 410
    assert guest.post("step", table=owner.table).status == 410
    assert guest.step("turn", "end")["ending"]["brief"] == "score 2"
    guest.play("scrabble", daily="1")
    guest.step("offer", "pass"), guest.step("confirm"), guest.step("think")
    assert guest.ask("find", rack="cat", meanings="1")["total"] == 3
    assert guest.ask("home")["records"] == []
    assert [guest.post(it).status for it in ("board", "decks", "study")] == [403] * 3
    assert [guest.request(it).status for it in ("/board", "/study", "/?key=old")] == [403] * 3

    assert {path: path.stat().st_mtime_ns for path in Path().rglob("*")} == before
    assert [it["played"] for it in owner.ask("home")["records"]] == [1]


def test_only_the_owner_is_told_where_a_plugin_failed(serve, capsys):
    server = serve(turn_game("def play(self, text): 1 / 0"), guests=True)
    faults = []
    for visitor in server.owner(), server.guest():
        visitor.play("mine")
        faults.append(visitor.post("step", table=visitor.table, step=["turn", "x"]).error)
    assert "failed: ZeroDivisionError: division by zero (mine.py, line" in faults[0][1]
    assert faults[1] == (500, "a plugin failed; the server's owner can see why")
    assert capsys.readouterr().err.count("ZeroDivisionError") == 2


def test_nor_is_a_guest_told_of_a_file_that_is_broken(serve):
    write("secret.txt", b"\xff\xfe\xff")
    server = serve(turn_game("", "dictionary='./secret.txt'"), guests=True)
    assert "secret.txt" in server.owner().post("play", game="mine").error[1]
    assert "secret" not in server.guest().post("play", game="mine").error[1]


def test_a_game_that_is_going_on_is_never_cleared_for_another(serve, monkeypatch):
    monkeypatch.setattr("wordrack.web.tables.room.GAMES_EACH", 2)
    visitor = serve(turn_game("")).guest()
    for seed in "123":  # untouched ones make room
        visitor.play("mine", seed=seed)
    for seed in "45":
        visitor.play("mine", seed=seed)
        visitor.step("turn", seed)
    assert "you have 2 games going" in visitor.post("play", game="mine", seed="6").error[1]
    assert visitor.play("mine", seed="4")["status"] == "4"
    visitor.ask("discard", table=visitor.table)
    assert visitor.play("mine", seed="4")["status"] == ""


def test_a_full_server_has_room_for_its_owner_and_once_a_guest_is_idle(serve, monkeypatch, silence):
    monkeypatch.setattr("wordrack.web.tables.room.GAMES_IN_ALL", 1)
    server = serve(turn_game(""), guests=True)
    first, second = server.guest(), server.guest()
    first.play("mine"), first.step("turn", "one")
    silence(61)
    assert "the server is full" in second.post("play", game="mine").error[1]
    server.owner().play("mine")
    silence(3601)
    second.play("mine")
    assert first.post("step", table=first.table).error == (
        410,
        "the server no longer has this game",
    )


def test_an_endless_turn_is_stopped_and_stalls_nobody(serve, monkeypatch):
    begun, stopped = Event(), Event()

    class Endless(TurnGame):
        def play(self, text):
            begun.set()
            try:
                while text == "spin":
                    pass
            finally:
                stopped.set()

        def view(self):
            return View([], status="here")

        def outcome(self) -> Outcome | None:
            return None

    plugin = ModuleType("endless")
    plugin.wordrack_games = hookimpl(lambda: {"endless": Game(turns=Endless)})
    monkeypatch.setitem(site._QUESTIONS, "step", site.STEP._replace(seconds=3))
    server = serve(plugins=[plugin])
    slow, other = server.guest(), server.guest()
    slow.play("endless"), other.play("endless")
    with ThreadPoolExecutor() as pool:
        spinning = pool.submit(slow.post, "step", table=slow.table, step=["turn", "spin"])
        assert begun.wait(30)
        assert (other.step()["status"], stopped.is_set()) == ("here", False)
        assert "longer than the limit of 3 seconds" in spinning.result().error[1]
    assert stopped.wait(30)
    assert slow.post("step", table=slow.table).status == 410  # as its turn is half taken
    assert slow.play("endless")["status"] == "here"
