cimport cython
from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t

from ...lexicon.bits cimport FLAG, TILES, bit, lowest, u8s
from ...lexicon.dawg cimport Dawg
from ...lexicon.match cimport Haul

@cython.final
cdef class Generator:
    cdef Dawg dawg
    cdef int size
    cdef readonly int64_t unit
    cdef int64_t bonus
    cdef bint has_negatives
    cdef int64_t values[128]
    cdef int letter_premiums[441]
    cdef int word_premiums[441]

    @cython.locals(turn=Turn)
    cpdef Haul moves(self, bytes squares, bytes rack)
    @cython.locals(turn=Turn, held=int)
    cpdef Haul best(self, bytes squares, bytes rack, list leaves)

@cython.locals(squares=uint8_t[441], count=int, row=tuple, text=str)
cpdef bytes encode(tuple rows, dict codes)

@cython.final
cdef class Turn:
    cdef Generator generator
    cdef Haul haul, prefixes
    cdef bytes buffer
    cdef const uint64_t* masks
    cdef const uint32_t* bases
    cdef const uint8_t* squares
    cdef int size, down, step, origin, blanks, whole_rack
    cdef bint best_only, all_seven
    cdef int64_t best_worth, top_leave, rack_value, top_value
    cdef int64_t leaves[128]
    cdef int takers[64]
    cdef uint64_t playable[128]
    cdef int starts[513]
    cdef int places[22]
    cdef uint64_t allowed[22]
    cdef int crossed[22]
    cdef int64_t cross_scores[22]
    cdef int64_t behind[22]
    cdef int64_t tops[22]
    cdef int line[22]
    cdef int64_t weights[7]

    cdef Turn start(self, Generator generator, bytes squares, bytes rack)
    @cython.locals(place=int, tile=int, held=int)
    cdef void hold(self, bytes rack) noexcept
    @cython.locals(is_empty=bint, down=int, line=int, anchors=uint64_t)
    cdef int run(self) except -1
    @cython.locals(found=Haul, group=int, n=Py_ssize_t, place=int)
    cdef int list_prefixes(self) except -1
    @cython.locals(todo=uint64_t, tile=int, child=int64_t, takers=int, left=int)
    cdef int add_prefixes(self, Haul found, int slot, int held, int length, uint64_t code) except -1
    @cython.locals(
        side=int, anchors=uint64_t, gap=int, place=int, square=int, tile=int, before=int, after=int
    )
    cdef uint64_t read_line(self, int line) noexcept
    @cython.locals(slot=int, end=int, n=int, tile=int, allowed=uint64_t, todo=uint64_t, top=int64_t)
    cdef void cross_check(self, int gap, int square, int side, int before, int after) noexcept
    @cython.locals(child=int)
    cdef inline int follow(self, int slot, int tile) noexcept
    @cython.locals(last=int, gap=int, room=int, place=int, slot=int)
    cdef int play_line(self, uint64_t anchors) except -1
    @cython.locals(
        rack=uint64_t, first=int, gap=int, square=int, letter=int, multiplier=int64_t,
        beside=int64_t, word=int64_t, across=int64_t, ceiling=int64_t,
    )
    cdef bint is_hopeless(self, int anchor, int room) noexcept
    @cython.locals(lacking=uint64_t)
    cdef inline bint can_go_out(self, int slot, int held) noexcept
    @cython.locals(
        after=int, wanted=uint64_t, todo=uint64_t, tile=int, n=int, entry=int64_t, code=uint64_t
    )
    cdef int play_prefixes(self, int gap, int room) except -1
    @cython.locals(todo=uint64_t, tile=int, takers=int, left=int)
    cdef int extend(self, int gap, int slot, int held, int count, uint64_t code) except -1
    @cython.locals(place=int)
    cdef inline int go_on(self, int gap, int slot, int held, int count, uint64_t code) except -1
    @cython.locals(
        start=int, gap=int, n=int, square=int, tile=int, premium=int, crossing=int,
        multiplier=int64_t, old=int64_t, score=int64_t, head=uint64_t, is_bounded=bint,
    )
    cdef int record(self, int first, int count, int held, uint64_t code) except -1
    @cython.locals(n=int, shift=int, tile=int, blanks=int, reals=int, left=int, lost=int64_t)
    cdef int place_blanks(
        self, int start, int count, int held, uint64_t code, int64_t score
    ) except -1
    @cython.locals(worth=int64_t)
    cdef inline int keep(self, uint64_t code, int64_t score, int held) except -1
