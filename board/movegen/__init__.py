"""The kernels that find every legal move."""
