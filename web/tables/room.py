"""The tables that are open, and whose each is."""

from collections.abc import Hashable
from http import HTTPStatus
from threading import Lock
from time import monotonic
from typing import NamedTuple

from ..door import Visitor
from ..limits import GAMES_EACH, GAMES_IN_ALL, IDLE_SECONDS, UNTOUCHED_SECONDS, Refusal
from .table import Table, gone


class Seat(NamedTuple):
    table: Table
    visitor: Visitor
    series: Hashable  # what was asked for, apart from the seed
    is_shared: bool = False  # by all the owner's browsers, as is today's game in its file

    def is_for(self, visitor: Visitor) -> bool:
        return visitor == self.visitor or (self.is_shared and visitor.is_owner)


class Room:
    """A table stays until its place is needed."""

    def __init__(self) -> None:
        self._seats: dict[str, Seat] = {}  # by the table's token
        self._lock = Lock()

    def seats_of(self, visitor: Visitor) -> list[Seat]:
        """The one that was used last comes first."""
        with self._lock:
            own = [seat for seat in self._seats.values() if seat.is_for(visitor)]
        return sorted(own, key=lambda seat: -seat.table.heard)

    def tables_in(self, series: Hashable, visitor: Visitor) -> list[Table]:
        tables = (seat.table for seat in self.seats_of(visitor) if seat.series == series)
        return [table for table in tables if not table.is_lost]

    def table(self, token: str, visitor: Visitor) -> Table:
        seat = self._seats.get(token)
        if not (seat and seat.is_for(visitor)):
            raise gone()
        return seat.table

    def make_room(self, visitor: Visitor) -> None:
        """For one more table, before the time is spent on dealing it."""
        if len(own := self.seats_of(visitor)) >= GAMES_EACH:
            fault = f"you have {GAMES_EACH} games going, which is the limit"
            way_out = "finish one, or discard one on the home page"
            self._clear_one([it for it in own if it.table.is_disposable], f"{fault}; {way_out}")
        if len(self._seats) >= GAMES_IN_ALL and not visitor.is_owner:
            with self._lock:
                spare = list(filter(_is_spare, self._seats.values()))
            self._clear_one(spare, f"the server is full, with {GAMES_IN_ALL:,} games; try later")

    def _clear_one(self, seats: list[Seat], refusal: str) -> None:
        if not seats:
            raise Refusal(HTTPStatus.TOO_MANY_REQUESTS, refusal)
        self.clear(min(seats, key=lambda seat: seat.table.heard).table)

    def seat(self, seat: Seat) -> Table:
        with self._lock:
            self._seats[seat.table.token] = seat
        return seat.table

    def clear(self, table: Table) -> None:
        with self._lock:
            self._seats.pop(table.token, None)
        table.close()

    def close(self) -> None:
        for seat in list(self._seats.values()):
            self.clear(seat.table)


def _is_spare(seat: Seat) -> bool:
    patience = UNTOUCHED_SECONDS if seat.table.is_untouched else IDLE_SECONDS
    is_idle = monotonic() - seat.table.heard > patience
    return not seat.visitor.is_owner and (is_idle or seat.table.is_over)
