"""Perfect play once the bag is empty. `solver.py` is the way in."""
