"""The kernels that find the words of a rack."""

from wordrack.base.native import compiled_as_one

compiled_as_one(__name__)
