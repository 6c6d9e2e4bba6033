import os
from concurrent.futures import ThreadPoolExecutor
from unittest import mock

import pytest

from wordrack import InputError
from wordrack.base.user.database import Database

FIRST = ["CREATE TABLE notes (text)"]
SECOND = ["ALTER TABLE notes ADD COLUMN size", "UPDATE notes SET size = length(text)"]
OLD, NEW = Database("notes", [FIRST]), Database("notes", [FIRST, SECOND])


def add(text):
    with OLD.transaction(writing=True) as database:
        database.execute("INSERT INTO notes VALUES (?)", [text])


def rows(kind):
    with kind.transaction(writing=False) as database:
        return database.execute("SELECT * FROM notes").fetchall()


def test_a_reader_makes_no_file():
    assert (rows(NEW), NEW.path().exists()) == ([], False)


def test_a_migration_keeps_the_rows_and_runs_once_among_many_readers():
    add("cat")
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(rows, [NEW] * 16)) == [[("cat", 3)]] * 16
    with pytest.raises(InputError, match=r"a newer wordrack wrote it \(version 2\)"):
        add("dog")


def test_a_migration_that_fails_changes_nothing():
    add("cat")
    before = OLD.path().read_bytes()
    with pytest.raises(InputError, match="left as it is"):
        rows(Database("notes", [FIRST, SECOND, ["DROP TABLE missing"]]))
    assert OLD.path().read_bytes() == before


@pytest.mark.parametrize("kind", [OLD, Database("notes", [FIRST, ["CREATE TABLE more (text)"]])])
def test_a_damaged_database_is_neither_written_to_nor_migrated(kind):
    for _ in range(4):
        add("cat" * 5000)
    whole, page = OLD.path().read_bytes(), 4096
    damaged = whole[: 2 * page] + b"\xff" * page + whole[3 * page :]
    OLD.path().write_bytes(damaged)
    os.utime(OLD.path(), (0, 0))  # a file system's clock may not have moved yet
    with pytest.raises(InputError, match="left as it is"), kind.transaction(writing=True) as it:
        it.execute("INSERT INTO notes VALUES ('dog')")
    assert OLD.path().read_bytes() == damaged


def test_a_database_that_no_other_program_has_touched_is_not_read_through():
    add("cat")
    with mock.patch("wordrack.base.user.database.check_integrity") as check:
        add("dog")
        assert check.call_count == 0
        os.utime(OLD.path(), (0, 0))
        add("emu")
        add("fox")
        assert check.call_count == 1


def test_another_programs_database_is_refused():
    with Database("notes", []).transaction(writing=True) as database:
        database.execute("CREATE TABLE theirs (text)")
    with pytest.raises(InputError, match="not a database of wordrack's notes"):
        add("cat")
