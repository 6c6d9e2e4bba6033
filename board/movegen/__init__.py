"""The kernels that find every legal move."""

from wordrack.base.native import compiled_as_one

compiled_as_one(__name__)
