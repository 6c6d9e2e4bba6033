"""Kernels that play whole turns by equity, without the GIL."""

from wordrack.base.native import compiled_as_one

compiled_as_one(__name__)
