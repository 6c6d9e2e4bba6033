"""The rules for challenges, which differ in what a failed one costs."""

VOID = "void"  # there are none, since a phony is refused
DOUBLE = "double"  # the challenger loses a turn
BONUSES = {"single": 0, "five-point": 5, "ten-point": 10}  # for the player of the word
CHALLENGE_RULES = (VOID, DOUBLE, *BONUSES)
