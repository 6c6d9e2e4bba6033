"""The user's own folders."""

from pathlib import Path
from typing import Literal

import platformdirs


def user_folder(kind: Literal["cache", "config", "data"]) -> Path:
    """Raises OSError where there is no such folder, as for a service that has no home."""
    try:
        folder: Path = getattr(platformdirs, f"user_{kind}_path")("wordrack")
    except (KeyError, RuntimeError):
        folder = Path()
    if not folder.is_absolute():
        raise OSError(f"there is no home folder; set HOME or XDG_{kind.upper()}_HOME")
    return folder
