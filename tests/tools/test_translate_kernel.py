import runpy
from pathlib import Path

import pytest
from helpers import ROOT, write

TRANSLATOR = runpy.run_path(str(ROOT / "tools" / "translate_kernel.py"))

LAYOUT = """
from wordrack.base.native import inline, u64
BITS = 3
MASK = (1 << BITS) - 1

@inline
def last(code: u64) -> u64:
    return code & MASK
"""
KERNEL = """
from typing import Annotated
from wordrack.base.native import c_class, i32, nogil, u8
from wordrack.layout import BITS, last

@c_class
class Tally:
    counts: Annotated[list[u8], BITS + 1]

    @nogil
    def add(self, code: i32) -> None:
        self.counts[last(code)] += BITS
"""


def module(name, root):
    return TRANSLATOR["module_named"](f"wordrack.{name}", root)


def translated(name, tmp_path, kernel=KERNEL):
    write("base/native.py", (ROOT / "base" / "native.py").read_text("utf-8"))
    write("layout.py", LAYOUT)
    write("kernel.py", kernel)
    return TRANSLATOR["translate"]([module(name, tmp_path)])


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


def test_a_layout_that_does_not_fit_stops_the_build(tmp_path):
    with pytest.raises(AssertionError, match="assert BITS < 3"):
        translated("kernel", tmp_path, KERNEL + "assert BITS < 3\n")


def test_a_struct_has_its_fields_in_order(tmp_path):
    pair = "@c_struct\nclass Pair(NamedTuple):\n    left: u8\n    right: i32\n"
    declarations, _ = translated("kernel", tmp_path, KERNEL + pair)
    assert "ctypedef struct Pair:\n    u8 left\n    i32 right" in declarations


def unit_of(tmp_path, **kernels):
    translated("layout", tmp_path)
    write("both/__init__.py", "compiled_as_one(__name__)")
    for name, code in kernels.items():
        write(f"both/{name}.py", "# kernel\n" + code)
    return TRANSLATOR["translate"]([module(f"both.{name}", tmp_path) for name in kernels])


def test_kernels_that_are_compiled_as_one_need_no_imports_of_each_other(tmp_path):
    user = "from wordrack.both.tally import Tally\ndef use(tally: Tally) -> None: ..."
    declarations, definitions = unit_of(tmp_path, user=user, tally=KERNEL)
    assert "import Tally" not in declarations + definitions
    assert definitions.index("cdef class Tally") < definitions.index("use(Tally tally not None)")


def test_a_name_that_two_such_kernels_define_is_refused(tmp_path):
    with pytest.raises(SyntaxError, match="define Tally"):
        unit_of(tmp_path, first=KERNEL, second=KERNEL)


def test_what_uses_one_such_kernel_depends_on_them_all(tmp_path):
    unit_of(tmp_path, tally=KERNEL, other="")
    write("user.py", "# kernel\nfrom wordrack.both.tally import Tally")
    assert Path("both/other.py") in module("user", tmp_path).ingredients()
