cimport cython
from libc.stdint cimport uint8_t, uint32_t, uint64_t

from .bits cimport FLAG, TILES, bit, lowest, u8s, u32s, u64s

@cython.final
cdef class Dawg:
    cdef readonly object arrays
    cdef int tile_count
    cdef const uint64_t* masks
    cdef const uint64_t* reach
    cdef const uint32_t* bases
    cdef const uint8_t* shortest
    cdef const uint8_t* longest

    @cython.locals(slot=Py_ssize_t)
    cdef bint stays_inside(self, Py_ssize_t size) noexcept
    @cython.locals(tile=uint8_t)
    cdef int follow(self, int slot, bytes tiles) except -2
    @cython.locals(slot=int)
    cpdef bint has(self, bytes tiles) except -1
    @cython.locals(gap=int, slot=int, tile=int, todo=uint64_t)
    cpdef bytes fillers(self, bytes before, bytes after)
    @cython.locals(cursor=Cursor)
    cpdef Cursor cursor(self, alphabet)

@cython.final
cdef class Cursor:
    cdef readonly str prefix
    cdef readonly bint is_word
    cdef Dawg _dawg
    cdef object _alphabet
    cdef dict _numbers
    cdef int _slot

    cdef Cursor _at(self, Dawg dawg, alphabet, dict numbers, int slot, str prefix)
    @cython.locals(tile=int, slot=int, prefix=str, cursor=Cursor)
    cpdef Cursor step(self, str letters)
