"""The weights that a finder plays by, which are looked up once."""

from weakref import WeakKeyDictionary

import attrs

from ...finder import MoveFinder
from ...kernel.leave_model import LeaveModel
from ...playouts.picker import Picker
from .leaves import Weights
from .store import weights_for


@attrs.define
class Valuation:
    weights: Weights
    leaves: LeaveModel
    turns_asked: int = 0  # for the best by equity
    idle_pickers: list[Picker] = attrs.Factory(list)


_valuations: WeakKeyDictionary[MoveFinder, Valuation] = WeakKeyDictionary()


def valuation_of(finder: MoveFinder) -> Valuation:
    return _valuations.get(finder) or use(finder, weights_for(finder))


def use(finder: MoveFinder, weights: Weights) -> Valuation:
    valuation = _valuations[finder] = Valuation(weights, weights.leave_model(finder.tiles))
    return valuation


def is_fitted(finder: MoveFinder) -> bool:
    """False where equity is approximate, since the weights were fitted for another game."""
    return bool(valuation_of(finder).weights.games)
