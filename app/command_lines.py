"""The command that goes on from where a player left off."""

import shlex
import subprocess
import sys

from .workspace import Workspace


def command_line(workspace: Workspace, *arguments: str) -> str:
    """Quoted for the shell, and with the plugin files that this run was given."""
    command = ["wordrack", *arguments]
    for plugin in workspace.registry.given_files():
        command += ["--plugin", plugin]
    return subprocess.list2cmdline(command) if sys.platform == "win32" else shlex.join(command)
