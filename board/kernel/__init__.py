"""What the three searches share: the ruleset, a live board, move codes, a scorer, rack parts."""

from wordrack.base.native import compiled_as_one

compiled_as_one(__name__)
