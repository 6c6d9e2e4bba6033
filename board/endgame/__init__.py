"""Perfect play once the bag is empty. `solver.py` is the way in."""

from wordrack.base.native import compiled_as_one

compiled_as_one(__name__)
