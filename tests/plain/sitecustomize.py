"""Import wordrack's kernels from their Python source, even where compiled ones lie beside it."""

import sys
from importlib.util import spec_from_file_location
from pathlib import Path


class SourceFirst:
    @staticmethod
    def find_spec(name, path=None, target=None):
        if name.startswith("wordrack."):
            if name.endswith(".compiled"):
                raise ModuleNotFoundError(name)
            source = Path(path[0], name.rpartition(".")[2] + ".py")
            if source.exists():
                return spec_from_file_location(name, source)
        return None


sys.meta_path.insert(0, SourceFirst)
sys.modules["cython"] = None  # users without a compiler do not have it
