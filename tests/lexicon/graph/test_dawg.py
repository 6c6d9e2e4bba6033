import pytest

from wordrack.lexicon.graph.dawg import Dawg


@pytest.mark.parametrize("arrays", [b"", b"\0" * 1409, b"\xff" * 22 * 64])
def test_the_kernel_refuses_arrays_that_lead_outside_themselves(arrays):
    with pytest.raises(ValueError, match="DAWG"):
        Dawg(arrays, 26)
