"""Many whole games: a match between two bots, or a fit, which learns from them."""

from wordrack.base.native import compiled_as_one

compiled_as_one(__name__)
