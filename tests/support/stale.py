"""Whether the compiled kernels of a checkout were built from the source that is there now."""

import runpy
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

TRANSLATOR = Path(__file__).parents[2] / "tools" / "translate_kernel.py"
SUFFIX = EXTENSION_SUFFIXES[0]


def stale_sources(root):
    """The files that went into a C module, and have changed since it was built."""
    module_at = runpy.run_path(str(TRANSLATOR))["module_at"]
    folders = [path.parent for path in root.glob("*/__init__.py")]
    paths = [path.relative_to(root) for folder in folders for path in folder.rglob("*.py")]
    modules = [module_at(path, root) for path in paths]
    stale = set()
    for kernel in (module for module in modules if module.is_kernel):
        built = root.joinpath(*kernel.unit.split(".")[1:]).with_suffix(SUFFIX)
        for source in kernel.ingredients() if built.exists() else ():
            if (root / source).stat().st_mtime > built.stat().st_mtime:
                stale.add(source)
    return sorted(stale)
