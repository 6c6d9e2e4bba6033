cimport cython
from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t

from .graph.bits cimport FLAG, TILES, I64s, U64s, i64s, scratch, text, u64s

cdef list _LENGTHS

@cython.final
cdef class Match:
    cdef str _letters
    cdef bytes _source
    cdef uint64_t _code
    cdef readonly int64_t points

@cython.locals(places=list, end=Py_ssize_t, left=int[64], tile=uint8_t, place=Py_ssize_t)
cdef list places_of_blanks(bytes word, bytes source)
@cython.locals(points=uint32_t[11], start=int, tile=int, count=Py_ssize_t)
cdef str short_word(uint64_t code, str letters)
@cython.locals(start=Py_ssize_t, tiles=uint8_t[11])
cdef bytes unpack(uint64_t code, bytes long_words)

@cython.final
cdef class Haul:
    cdef readonly Py_ssize_t count
    cdef Py_ssize_t room
    cdef bytearray buffer
    cdef uint64_t* codes
    cdef int64_t* scores
    cdef bytearray long_words

    cdef Haul start(self, Py_ssize_t room)
    cdef int add(self, uint64_t code, int64_t score) except -1
    cdef int grow(self) except -1
    @cython.locals(start=uint64_t, place=Py_ssize_t)
    cdef uint64_t keep_long(self, const uint8_t* tiles, Py_ssize_t first, int length) except 0
    @cython.locals(top=int64_t, bottom=int64_t, spread=uint64_t, shift=int, n=Py_ssize_t)
    cdef int rank(self) except -1
    @cython.locals(
        count=Py_ssize_t, n=Py_ssize_t, place=Py_ssize_t, digit=int, places=uint32_t[257],
        codes=U64s, new_codes=U64s,
        scores=I64s, new_scores=I64s,
    )
    cdef int rank_by_digit(self, int64_t top, int shift, int digits) except -1
    @cython.locals(count=Py_ssize_t, n=Py_ssize_t, found=list, source=bytes, match=Match)
    cdef list matches(self, str letters, bytes rack, int64_t unit, Py_ssize_t top)
