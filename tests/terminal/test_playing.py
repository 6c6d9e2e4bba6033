import signal

from helpers import as_user, start, unix, write


@unix
def test_closing_the_terminal_records_the_game():
    with start("play", "text-twist", "--dict", write("w.txt", "sin sustain")) as process:
        print("sin", file=process.stdin, flush=True)
        while process.stdout.readline() != "sin\n":
            pass
        process.send_signal(signal.SIGHUP)
        assert process.wait() == 129
    assert [(row["played"], row["best"]) for row in as_user("stats", "--format", "json").rows] == [
        (1, 90)
    ]
