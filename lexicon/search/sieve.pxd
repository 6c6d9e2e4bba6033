cimport cython
from libc.stdint cimport uint8_t, uint64_t

from ..graph.bits cimport FLAG, TILES, bit, lowest, u8s, u64s

@cython.final
cdef class Sieve:
    cdef int shortest, longest
    cdef readonly bint exact
    cdef bint picky
    cdef uint64_t allowed[101]
    cdef int least[64]
    cdef int most[64]
    cdef uint64_t needed, capped, last
    cdef object buffer
    cdef const uint64_t* patterns

    @cython.locals(
        place=int, tile=int, count=int, todo=uint64_t, start=Py_ssize_t, end=Py_ssize_t
    )
    cdef bint accepts(self, const uint8_t* word, int length, int rack_size) noexcept
    @cython.locals(star=Py_ssize_t, place=int, retry=int)
    cdef bint fits(self, Py_ssize_t at, Py_ssize_t end, const uint8_t* word, int length) noexcept
