"""The stated limits. The kernels' arrays are sized to the first five."""

MAX_RACK = 100
MAX_WORD = 100
MAX_TILES = 63  # a set of tiles and one flag fit in 64 bits
RACK_SIZE = 7  # the tiles that a player holds in a board game
MAX_BOARD = 21  # squares along a side
MAX_VALUE = 10**12
MAX_LIST_BYTES = 256 << 20
MAX_PYTHON_BYTES = 16 << 20  # a syntax tree takes some 70 times the room of its text
MAX_FILE_BYTES = 1 << 20  # score tables, languages, positions and records
