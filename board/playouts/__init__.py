"""Kernels that play whole turns by equity, without the GIL."""
