"""The build step that indexes the shipped lists, so that a first run need not."""

import os
import subprocess
import sys
from tempfile import TemporaryDirectory

from setuptools.command.build import build

_INDEX = "from wordrack.lexicon.shipped import index_shipped_lists; index_shipped_lists()"


class BuildWithIndexes(build):
    def run(self) -> None:
        super().run()
        with TemporaryDirectory() as cache:
            environment = os.environ | {"XDG_CACHE_HOME": cache}
            done = subprocess.run(
                [sys.executable, "-B", "-c", _INDEX], cwd=self.build_lib, env=environment
            )
        if done.returncode:
            self.warn("the shipped lists will be indexed when they are first used")
