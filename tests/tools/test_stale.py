import os
from pathlib import Path

from helpers import write
from stale import SUFFIX, stale_sources


def test_a_constant_from_another_folder_makes_a_kernel_stale(tmp_path):
    files = {
        "base/__init__.py": "",
        "base/native.py": "",
        "base/native.pxd": "",
        "base/limits.py": "MOST = 7",
        "base/errors.py": "def complain(): ...",
        "sums/__init__.py": "",
        "sums/add.py": "# kernel\nfrom wordrack.base.limits import MOST\n"
        "from wordrack.base.errors import complain",
        f"sums/add{SUFFIX}": "",
    }
    for name, text in files.items():
        os.utime(write(name, text), (1, 1))
    assert stale_sources(tmp_path) == []
    for name in ("base/limits.py", "base/errors.py"):
        os.utime(name, (2, 2))
    assert stale_sources(tmp_path) == [Path("base/limits.py")]
