"""The kernels that find the words of a rack."""
