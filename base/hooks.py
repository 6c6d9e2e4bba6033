"""The decorator that marks a plugin's hooks."""

from pluggy import HookimplMarker

hookimpl = HookimplMarker("wordrack")
