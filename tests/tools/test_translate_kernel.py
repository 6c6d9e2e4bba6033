import runpy

import pytest
from helpers import ROOT, write

Module = runpy.run_path(str(ROOT / "tools" / "translate_kernel.py"))["Module"]

LAYOUT = """
from .base.native import inline, u64
BITS = 3
MASK = (1 << BITS) - 1

@inline
def last(code: u64) -> u64:
    return code & MASK
"""
KERNEL = """
from typing import Annotated
from .base.native import c_class, i32, nogil, u8
from .layout import BITS, last

@c_class
class Tally:
    counts: Annotated[list[u8], BITS + 1]

    @nogil
    def add(self, code: i32) -> None:
        self.counts[last(code)] += BITS
"""


def translated(name, tmp_path, kernel=KERNEL):
    write("base/native.py", (ROOT / "base" / "native.py").read_text("utf-8"))
    write("layout.py", LAYOUT)
    write("kernel.py", kernel)
    return Module(f"wordrack.{name}", tmp_path).translate()


def test_a_layout_is_inlined_with_its_constants(tmp_path):
    declarations, _ = translated("layout", tmp_path)
    assert "cdef inline u64 last(u64 code) noexcept nogil:" in declarations
    assert "return code & (7)" in declarations


def test_a_class_gets_c_attributes_and_methods(tmp_path):
    declarations, definitions = translated("kernel", tmp_path)
    assert "u8[4] counts" in declarations
    assert "cdef void add(self, i32 code) noexcept nogil" in declarations
    assert "self.counts[last(code)] += (3)" in definitions


def test_what_c_cannot_take_is_refused_with_its_line(tmp_path):
    with pytest.raises(SyntaxError, match=r"kernel.py:11: add needs plain parameters"):
        translated("kernel", tmp_path, KERNEL.replace("code: i32", "code: i32 = 0"))


def test_a_light_class_with_a_quick_property(tmp_path):
    kernel = KERNEL.replace("@c_class", "@c_class\n@light")
    kernel += "    @quick_property\n    def first(self) -> int:\n        return self.counts[0]\n"
    _, definitions = translated("kernel", tmp_path, kernel)
    assert "@cython.no_gc" in definitions
    assert "if name is 'first': return Tally_first(self)" in definitions
