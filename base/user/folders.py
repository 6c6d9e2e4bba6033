"""The user's own folders."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Literal

_LINUX_FOLDERS = {"cache": "~/.cache", "config": "~/.config", "data": "~/.local/share"}


def user_folder(kind: Literal["cache", "config", "data"]) -> Path:
    """Raises OSError where there is no such folder, as for a service that has no home."""
    variable, folder = f"XDG_{kind.upper()}_HOME", Path()
    with suppress(KeyError, RuntimeError):
        if sys.platform == "linux":  # importing platformdirs would add 8% to a search
            named = Path(os.environ.get(variable, "").strip())
            folder = (
                named if named.is_absolute() else Path(_LINUX_FOLDERS[kind]).expanduser()
            ) / "wordrack"
        else:
            import platformdirs

            folder = getattr(platformdirs, f"user_{kind}_path")("wordrack")
    if not folder.is_absolute():
        raise OSError(f"there is no home folder; set HOME or {variable}")
    return folder
