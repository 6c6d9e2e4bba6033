"""The dialect of the kernels: typed Python that runs as it is, and that the build turns into C.

A kernel is one file that imports from here, and whose first line starts with `# kernel`.
This file says what the names mean in Python, and native.pxd what they mean in C.

Types come from annotations.
    u8 ... i64      C integers, which wrap round, and whose `//` and `%` round towards zero.
                    `isize` counts and indexes things. `int` stays a Python integer.
    float           a C double.
    Ptr[u64]        a pointer, from `u64s(buffer)` or an array. Nothing checks an index.
    x = ...         a local takes the type of its values. Annotate one that starts as a literal
                    and must be wide (`mask: u64 = 0`), or that mixes numbers and truth values.
    zeros(u8, N)    assigned to a local, an array on the stack.
    UPPER_CASE      a named integer, from any module, is put into the C as a literal.
    assert ...      at the top of a module, about such integers, is checked by the build.

A `@c_class` declares every attribute in its body, and `Annotated[list[u8], N]` is an array there.
Numbers and arrays start as zeros. Python can read, but not set, the public numbers and objects.
    @light          under `@c_class`, for objects made by the thousand and never part of a cycle:
                    the garbage collector ignores them, and their memory is recycled.
    @quick_property a property that is found without a look-up, at a small cost to other names.

A `@c_struct` is a NamedTuple of numbers, which C passes by value and keeps in arrays. Kernels make
one with every field, by position. It crosses to Python and back field by field.

A function with no marker is one that Python can call. Only kernels can call the others:
    @c_only         may use objects, and raise.
    @nogil          needs no GIL and cannot raise. It may be given objects of a `@c_class`, and
                    follow their attributes and call their methods, but not assign an object.
    @inline         the same, and is inlined, in other kernels too. With `@c_only`, only inlined.
    @raises         under `@nogil` or `@inline`: may raise, inside `with gil:` or from a callee.
`with nogil:` lets other threads run.

Every kernel is declared safe for free-threaded Python. So an object that threads can share never
changes once it is made, and each search keeps what changes in objects of its own.

A module with only constants and `@inline` functions, such as a bit layout, is not marked as a
kernel. Kernels inline it all the same, and the rest of the code can call it as Python.

The kernels under a package that calls `compiled_as_one` become a single C module, so their classes
and functions need distinct names. That builds in half the time, and they call each other directly.
"""

import sys
from collections.abc import Callable
from contextlib import nullcontext, suppress
from importlib import import_module
from typing import Any, Protocol, TypeAlias, TypeVar, cast

COMPILED = False  # a kernel that imports this sees True once it is compiled

u8: TypeAlias = int
u16: TypeAlias = int
u32: TypeAlias = int
u64: TypeAlias = int
i8: TypeAlias = int
i16: TypeAlias = int
i32: TypeAlias = int
i64: TypeAlias = int
isize: TypeAlias = int

_Item = TypeVar("_Item")
_Function = TypeVar("_Function", bound=Callable[..., Any])


def compiled_as_one(package: str) -> None:
    """Let the package's C module, if it was built, stand in for each kernel that it holds."""
    with suppress(ModuleNotFoundError):
        module = import_module(f"{package}.compiled")
        sys.modules.update(dict.fromkeys(module.KERNELS, module))


class Ptr(Protocol[_Item]):
    def __getitem__(self, index: int, /) -> _Item: ...
    def __setitem__(self, index: int, item: _Item, /) -> None: ...


def c_class(cls: type[_Item]) -> type[_Item]:
    """Give each new object the zeros that it would start with in C."""
    zeroed = {name: kind() for name, kind in cls.__annotations__.items() if kind in (int, bool)}
    zeroed |= {name: () for name, kind in cls.__annotations__.items() if _is_pointer(kind)}
    sizes = {
        name: kind.__metadata__[0]
        for name, kind in cls.__annotations__.items()
        if hasattr(kind, "__metadata__")
    }

    def new(cls: type[_Item], *arguments: object, **options: object) -> _Item:
        self = object.__new__(cls)
        for name, size in sizes.items():
            setattr(self, name, [0] * size)
        return self

    for name, default in (zeroed | {"__new__": staticmethod(new)} if sizes else zeroed).items():
        setattr(cls, name, default)
    return cls


def _is_pointer(kind: object) -> bool:
    return getattr(kind, "__origin__", None) is Ptr


class _Marker(nullcontext[None]):
    """A decorator or `with` block that only the build acts on."""

    def __call__(self, function: _Function) -> _Function:
        return function


c_struct = c_only = inline = nogil = raises = gil = light = _Marker()
quick_property = property


def zeros(kind: type[int], size: int) -> list[int]:
    return [0] * size


def bit(place: int) -> u64:
    return 1 << place


def lowest(mask: u64) -> int:
    """The place of the lowest bit that is set. There must be one."""
    return (mask & -mask).bit_length() - 1


def count_bits(mask: u64) -> int:
    return mask.bit_count()


def whole_part(number: float) -> i64:
    return int(number)


def after(view: Ptr[int], count: int) -> Ptr[int]:
    """The rest of a view of a buffer, after its first `count` items."""
    return cast("Ptr[int]", cast(memoryview, view)[count:])


def scratch(size: int) -> bytearray:
    """Bytes that will be written before they are read. In C they are not even cleared."""
    return bytearray(size)


def resized(kind: type[_Item], items: Ptr[_Item], count: int) -> Ptr[_Item]:
    """Room for `count` items, which starts with those that were there. It needs no GIL.

    It is for a pointer attribute that has no other source, and that `__dealloc__` will `release`.
    """
    kept = list(cast("list[Any]", items)[:count])
    return kept + [0] * (count - len(kept))


def release(items: Ptr[Any]) -> None:
    """Give back the memory from `resized`, if there is any."""


def item(kind: type[_Item], items: tuple[_Item, ...], place: int) -> _Item:
    """`items[place]` without the GIL, for objects of a `@c_class`. Use it, but do not assign it."""
    return items[place]


def pick(items: tuple[_Item, ...], places: Ptr[u64], count: int) -> list[_Item]:
    """The items at the first `count` places. In C, their cache misses overlap."""
    return [items[places[n]] for n in range(count)]


def size_of(items: tuple[object, ...]) -> int:
    """`len(items)` without the GIL."""
    return len(items)


def bytes_of(items: Ptr[u8], start: int, end: int) -> bytes:
    return bytes([items[place] for place in range(start, end)])


def text_of(code_points: Ptr[u32], start: int, end: int) -> str:
    return "".join([chr(code_points[place]) for place in range(start, end)])


def _viewer(item_format: Any) -> Callable[[Any], Ptr[Any]]:
    return lambda buffer: memoryview(buffer).cast("B").cast(item_format)


# Views of a buffer. In C they are bare pointers, so the caller keeps the buffer alive.
u8s = _viewer("B")
u16s = _viewer("H")
u32s = _viewer("I")
u64s = _viewer("Q")
i32s = _viewer("i")
i64s = _viewer("q")
floats: Callable[[Any], Ptr[float]] = _viewer("d")
