"""Modules that the pickles of an earlier release name, and that have moved since."""

import sys
from importlib import import_module
from types import ModuleType

_MOVED = {
    "wordrack.discovery": "wordrack.plugins.discovery",
    "wordrack.lexicon.errors": "wordrack.base.errors",
    "wordrack.rules.blame": "wordrack.plugins.guard",
}


class _Forwarder(ModuleType):
    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):  # tools that look through sys.modules must import nothing
            raise AttributeError(name)
        return getattr(import_module(_MOVED[self.__name__]), name)


def forward_moved_modules() -> None:
    sys.modules.update({name: _Forwarder(name) for name in _MOVED})
