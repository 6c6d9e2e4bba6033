cimport cython
from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t

from ..graph.bits cimport FLAG, TILES, U8s, bit, lowest, u8s
from ..graph.dawg cimport Dawg
from .index cimport Index
from ..match cimport Haul, Match
from .sieve cimport Sieve

cdef int MAX_RACK, MAX_WORD

@cython.final
cdef class Search:
    cdef Dawg dawg
    cdef str letters
    cdef Sieve sieve
    cdef int64_t unit, top_bonus
    cdef int64_t values[64]
    cdef int64_t by_length[101]
    cdef list bonuses
    cdef readonly list indexes
    cdef public Py_ssize_t patience[4]  # public so that tests need not wait for an index

    cpdef list find(self, bytes rack, bint ranked, Py_ssize_t top)
    @cython.locals(found=list)
    cpdef Match best(self, bytes rack)
    @cython.locals(walk=Walk, index=Index, size=Py_ssize_t, shelf=int)
    cdef Haul gather(self, bytes rack, bint ranked, bint best_only)
    @cython.locals(walk=Walk)
    cdef void make_index(self, int shelf) except *
    @cython.locals(walk=Walk, word=bytes)
    cpdef list weigh(self, list words, bytes rack, bint sift)
    @cython.locals(score=int64_t, bonus=int64_t, when=Sieve)
    cdef int64_t extras(self, const uint8_t* word, int length, int rack_size) except? -1

@cython.final
cdef class Walk:
    cdef Search search
    cdef Sieve sieve
    cdef Haul haul
    cdef const uint64_t* masks
    cdef const uint32_t* bases
    cdef uint8_t path[101]
    cdef int rack[64]
    cdef int used[64]
    cdef uint64_t held
    cdef Py_ssize_t limit
    cdef int rack_size, shortest, longest
    cdef bint best_only, picky, careful
    cdef int64_t top_extras

    @cython.locals(tile=uint8_t)
    cdef Walk start(self, Search search, bytes rack)
    @cython.locals(length=int)
    cdef void keep_best(self) noexcept
    @cython.locals(blanks=int, todo=uint64_t)
    cdef int run(self) except -1
    @cython.locals(
        allowed=uint64_t, mask=uint64_t, next_held=uint64_t, next_code=uint64_t, slot=uint32_t,
        tile=int, left=int, real=int, next_blanks=int, next_score=int64_t,
    )
    cdef int descend(
        self, uint32_t base, uint64_t todo, int depth, uint64_t held, int blanks, int64_t score,
        uint64_t code,
    ) except -1
    @cython.locals(sieve=Sieve, reach=uint64_t, todo=uint64_t, ceiling=int64_t, tile=int, room=int)
    cdef bint promising(self, uint32_t slot, int depth, uint64_t held, int64_t score) noexcept
    cdef inline int record(self, int length, int64_t score, uint64_t code) except -1
    @cython.locals(
        tiles=U8s, length=Py_ssize_t, place=int, tile=int, blanks=int,
        score=int64_t, code=uint64_t,
    )
    cdef int weigh(self, bytes word) except -1

@cython.locals(letters=str, tiles=uint8_t[100], place=Py_ssize_t, code=uint32_t)
cpdef bytes plain_rack(text, bytes table)
