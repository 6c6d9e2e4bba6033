import os
import random
import shlex
import shutil
import signal
import sys
import tempfile
import time
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from stale import stale_sources

PLAIN = Path(__file__).with_name("plain")
KERNEL_TESTS = (
    *(f"tests/board/{name}/" for name in ("kernel", "movegen", "playouts", "endgame")),
    *("tests/board/test_finder", "tests/board/test_move", "tests/board/strategy/test_pre_endgame"),
    *("tests/board/strategy/weights/test_leaves", "tests/board/strategy/self_play/test_regression"),
    "tests/board/strategy/self_play/test_arena",
    *("tests/base/test_native", "tests/lexicon/", "tests/rules/", "tests/test_stored"),
)

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=100,
    suppress_health_check=list(HealthCheck),
)
settings.register_profile(
    "thorough", settings.get_profile("quick"), derandomize=False, max_examples=3000
)
settings.load_profile("quick")


def pytest_addoption(parser):
    parser.addoption("--plain", action="store_true", help="test the kernels as plain Python")


def pytest_configure(config):
    # A shell's background job ignores Ctrl-C, and so would the commands that tests interrupt.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    patch = pytest.MonkeyPatch()
    home = tempfile.mkdtemp(prefix="wordrack-tests-")
    config.add_cleanup(lambda: (patch.undo(), shutil.rmtree(home)))
    patch.setenv("XDG_CACHE_HOME", home)  # one for the run: the shipped lists take seconds to index
    for name in [
        "NO_COLOR",
        "FORCE_COLOR",
        "COLUMNS",
        "LINES",
        *(n for n in os.environ if n.startswith("WORDRACK_")),
    ]:
        patch.delenv(name, raising=False)
    if config.getoption("--plain"):
        # As sitecustomize it reaches the processes that tests start, too.
        patch.setenv("PYTHONPATH", str(PLAIN), prepend=os.pathsep)
        import runpy

        runpy.run_path(str(PLAIN / "sitecustomize.py"))
    else:
        refuse_stale_kernels()


def pytest_collection_modifyitems(config, items):
    """Unless tests are named, --plain runs those that put the kernels to work."""
    if config.getoption("--plain") and config.args_source is config.ArgsSource.TESTPATHS:
        items[:] = [item for item in items if item.nodeid.startswith(KERNEL_TESTS)]


def refuse_stale_kernels():
    import wordrack

    root = Path(wordrack.__file__).parent
    if not (root / "pyproject.toml").exists():
        return  # installed from a wheel, whose files were built together
    if stale := stale_sources(root):
        raise pytest.UsageError(
            f"{stale[0]} is newer than the compiled kernels; run `pip install -e .` again"
        )


def pytest_report_header():
    from wordrack.lexicon.graph.dawg import COMPILED

    return f"wordrack kernels: {'compiled' if COMPILED else 'plain Python'}"


@pytest.fixture(autouse=True)
def private_folders(tmp_path, monkeypatch):
    """Each test has its own current folder, records and configuration, and no system list."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("XDG_DATA_DIRS", str(tmp_path / "system"))


@pytest.fixture(autouse=True)
def same_luck(monkeypatch):
    """A game or an analysis that is given no seed goes the same way in every run."""
    random.seed(0)
    monkeypatch.setattr("secrets.randbits", random.Random(0).getrandbits)


@pytest.fixture
def system_lists(tmp_path):
    """The folder in which the system's word lists are looked for."""
    (tmp_path / "system" / "dict").mkdir(parents=True)
    return tmp_path / "system" / "dict"


@pytest.fixture
def without_wordfreq(monkeypatch):
    monkeypatch.setattr("wordrack.lexicon.frequencies._is_installed", lambda: False)


@pytest.fixture
def cache_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return tmp_path / "cache" / "wordrack"


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Make some code look like an installed package with one plugin."""
    site = tmp_path / "site"
    site.mkdir()
    monkeypatch.syspath_prepend(site)

    def install(name, code):
        (site / f"{name}.py").write_text(code)
        info = site / f"{name}-1.0.dist-info"
        info.mkdir()
        (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n")
        (info / "entry_points.txt").write_text(f"[wordrack]\n{name} = {name}\n")
        monkeypatch.syspath_prepend(site)  # which also clears the import caches

    yield install
    for module in site.glob("*.py"):
        sys.modules.pop(module.stem, None)


@pytest.fixture
def ask():
    """Run a command line on a few words."""
    from wordrack.testing import run  # only now, when `--plain` has had its say

    words = Path("w.txt")
    words.write_text("at act cat cats scat cast tact zoo")
    return lambda line, **options: run(*shlex.split(line), "--dict", words, **options)


@pytest.fixture
def wait(monkeypatch):
    """For a game's clocks, only the seconds that are given to this function pass."""
    waits = []
    monkeypatch.setattr("wordrack.board.game.clocks.monotonic", lambda: sum(waits))
    return waits.append


@pytest.fixture
def clock(monkeypatch):
    """The time for cards, in UTC until `move_to` is called. It starts at noon on 1 March 2027."""

    class Clock:
        now = 1_803_902_400

        def wait(self, days):
            self.now += round(days * 24 * 60 * 60)

        def move_to(self, zone):
            zones.setenv("TZ", zone)
            time.tzset()

    if not hasattr(time, "tzset"):
        pytest.skip("needs a time zone that can be set")
    with pytest.MonkeyPatch.context() as zones:
        clock = Clock()
        clock.move_to("UTC0")
        monkeypatch.setattr("wordrack.study.days.now", lambda: clock.now)
        yield clock
    time.tzset()
