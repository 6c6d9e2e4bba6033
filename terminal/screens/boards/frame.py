"""The layout that the game and the editor share: a board as large as fits, and a side panel."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar, NamedTuple

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from ....base.errors import InputError
from ....board.tiles import TileSet
from ..game_app import BAD, GameApp, Key, key_bar, styled
from ..tiles import Block, Size, as_text
from .grid import MARGIN, Grid, Picture
from .panels import RACK_PITCHES, RackTile, rack_block

ARROWS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}

_PITCHES = Size(6, 3), Size(5, 2), Size(4, 2), Size(3, 1), Size(2, 1)
_SMALLEST_WINDOW = Size(80, 24)
_NARROWEST_SIDE, _WIDEST_SIDE = 29, 50
_GUTTER = 2  # between the board and the side
_MESSAGE_LINES = 2
_MESSAGE_LINES_AT_THE_SIDE = 5
_ONE_LINE_OF_KEYS = 160  # columns


class Scene(NamedTuple):
    """All that a board screen shows. The side's parts are drawn once their room is known."""

    title: str
    picture: Picture
    rack: Sequence[RackTile]
    scores: Callable[[int], Block]
    listing: Callable[[Size], Block]
    unseen: Callable[[int], Block]
    message: Sequence[Text]
    keys: Sequence[Key]


class Layout(NamedTuple):
    pitch: Size
    side: Size
    key_lines: int
    message_is_below: bool
    rack_is_below: bool
    has_title: bool


def layout_for(window: Size, squares: int) -> Layout:
    """The largest squares that fit. Lines to spare go to the message, the rack and the title."""
    key_lines = 1 if window.width >= _ONE_LINE_OF_KEYS else 2
    for pitch in _PITCHES:
        board = Size(MARGIN.width + squares * pitch.width, MARGIN.height + squares * pitch.height)
        side = min(window.width - board.width - _GUTTER - 1, _WIDEST_SIDE)
        spare = window.height - key_lines - board.height
        if side >= _NARROWEST_SIDE and (spare >= _MESSAGE_LINES or pitch.height == 1):
            break
    message = _MESSAGE_LINES if spare >= _MESSAGE_LINES else 0
    rack = RACK_PITCHES[0].height if spare - message >= RACK_PITCHES[0].height else 0
    height = max(board.height + rack, _SMALLEST_WINDOW.height - key_lines - message - 1)
    height = min(height, window.height - key_lines - message)
    has_title = height + key_lines + message < window.height
    return Layout(pitch, Size(max(side, 1), height), key_lines, message > 0, rack > 0, has_title)


def refusal(error: InputError) -> Text:
    return styled(f"Refused: {error}.", BAD)


class BoardFrame(GameApp):
    CSS = f"""
    #title, #keys {{ background: $panel; text-align: center; }}
    #title {{ height: 1; text-style: bold; }}
    #table {{ height: 1fr; align: center middle; }}
    #top {{ width: auto; }}
    #board {{ width: auto; height: auto; }}
    #rack {{ width: 100%; height: auto; padding-left: {MARGIN.width}; text-align: center; }}
    #side {{ margin-left: {_GUTTER}; text-wrap: nowrap; }}
    #message {{ height: {_MESSAGE_LINES}; padding-left: {MARGIN.width}; }}
    """
    COMMANDS_BY_KEY: ClassVar[dict[str, str]] = {
        key: key for key in (*ARROWS, "enter", "escape", "backspace", "pageup", "pagedown")
    } | {"tab": "turn", "ctrl+z": "undo", "ctrl+s": "save"}

    def __init__(self, tiles: TileSet) -> None:
        super().__init__()
        self.tiles = tiles
        self.grid = Grid(tiles)

    def scene(self) -> Scene:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield Static(id="title")
        with Vertical(id="table"):
            with Horizontal(id="top"):
                yield Vertical(self.grid, Static(id="rack"), id="board")
                yield Static(id="side")
            yield Static(id="message")
        yield Static(id="keys")

    def meta_of(self, event: events.Click) -> dict[str, Any]:
        if self.grid.region.contains_point(event.screen_offset):
            place = self.grid.place_at(*event.screen_offset - self.grid.region.offset)
            return {"square": place} if place else {}
        return super().meta_of(event)

    def on_mouse_scroll_up(self) -> None:
        self.react(self.obey, "scroll_up")

    def on_mouse_scroll_down(self) -> None:
        self.react(self.obey, "scroll_down")

    def redraw(self) -> None:
        scene, window = self.scene(), Size(*self.size)
        layout = layout_for(window, self.tiles.board.size)
        board_width = self.tiles.board.size * layout.pitch.width
        width = MARGIN.width + board_width + _GUTTER + layout.side.width
        message = list(scene.message)
        if window.width < width or layout.side.width < _NARROWEST_SIDE or self._is_short(layout):
            message = [styled("Enlarge the window to 80 × 24.", BAD), *message[-1:]]
        self._place_widgets(layout, width)
        self.grid.draw(scene.picture, layout.pitch)
        self.show(
            title=styled(scene.title),
            rack=as_text(rack_block(scene.rack, self.tiles, board_width)),
            side=as_text(self._side(scene, layout, message)),
            message=Text("\n").join(self._wrapped(message, width - MARGIN.width, _MESSAGE_LINES)),
            keys=key_bar(scene.keys),
        )

    def _is_short(self, layout: Layout) -> bool:
        return layout.side.height < MARGIN.height + self.tiles.board.size

    def _place_widgets(self, layout: Layout, width: int) -> None:
        find = self.query_one
        find("#title").display = layout.has_title
        find("#rack").display = layout.rack_is_below
        find("#message").display = layout.message_is_below
        find("#message").styles.width = width
        find("#top").styles.height = layout.side.height
        find("#side").styles.width = layout.side.width
        find("#keys").styles.height = layout.key_lines

    def _side(self, scene: Scene, layout: Layout, message: Block) -> Block:
        width, height = layout.side
        above, below = scene.scores(width), scene.unseen(width)
        rack = [] if layout.rack_is_below else rack_block(scene.rack, self.tiles, width)
        if layout.message_is_below:
            below += rack
        else:
            above += rack + self._wrapped(message, width, _MESSAGE_LINES_AT_THE_SIDE)
        room = max(height - len(above) - len(below), 1)
        listing = scene.listing(Size(width, room))[:room]
        return [*above, *listing, *[Text()] * (room - len(listing)), *below]

    def _wrapped(self, message: Block, width: int, height: int) -> Block:
        """Exactly so many lines. Each part of the message gets at least one."""
        parts = [part for part in message if part]
        lines: Block = []
        for number, part in enumerate(parts, 1):
            wrapped = list(part.wrap(self.console, width))
            room = max(height - len(lines) - (len(parts) - number), 1)
            if len(wrapped) > room:
                wrapped[room - 1].truncate(width - 1)
                wrapped[room - 1].append("…")
            lines += wrapped[:room]
        return [*lines, *[Text()] * height][:height]
