cimport cython
from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t

from ....lexicon.graph.bits cimport FLAG, TILES, I64s, U64s, bit, lowest, u8s
from ....lexicon.graph.dawg cimport Dawg
from ....lexicon.match cimport Haul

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

@cython.locals(down=int, square=int, count=int, row=int, column=int, placed=list)
cpdef tuple decode(uint64_t code, rows, dict texts)

@cython.final
cdef class Turn:
    cdef Generator generator
    cdef Haul haul, prefixes, spans
    cdef bytes buffer
    cdef const uint64_t* masks
    cdef const uint32_t* bases
    cdef const uint8_t* squares
    cdef int size, edge, blanks, rack_size, whole_rack
    cdef bint best_only, all_seven
    cdef int64_t best_worth, top_leave, rack_value, top_value
    cdef int64_t leaves[128]
    cdef int takers[64]
    cdef uint64_t playable[128]
    cdef int starts[513]
    cdef int picks[256]
    cdef uint32_t filled[46]
    cdef int places[925]
    cdef int heads[925]
    cdef uint64_t allowed[925]
    cdef uint8_t crossed[925]
    cdef int64_t cross_scores[925]
    cdef int64_t behind[925]
    cdef int64_t tops[925]
    cdef uint8_t line[925]
    cdef int64_t weights[7]

    cdef Turn start(self, Generator generator, bytes squares, bytes rack)
    @cython.locals(place=int, tile=int, held=int)
    cdef void hold(self, bytes rack) noexcept
    @cython.locals(is_empty=bint, down=int, line=int, edge=int, anchors=uint64_t, n=int, span=int)
    cdef int run(self) except -1
    @cython.locals(anywhere=uint32_t, places=uint32_t, is_tile=uint32_t, row=int, column=int)
    cdef bint find_tiles(self) noexcept
    @cython.locals(n=int)
    cdef inline bint is_near_tiles(self, int line, int down) noexcept
    @cython.locals(found=Haul, total=int, group=int, n=Py_ssize_t, place=int)
    cdef int list_prefixes(self) except -1
    @cython.locals(todo=uint64_t, tile=int, child=int64_t, takers=int, left=int)
    cdef int add_prefixes(self, Haul found, int slot, int held, int length, uint64_t code) except -1
    @cython.locals(
        step=int, side=int, edge=int, gap=int, start=int, anchors=uint64_t, place=int, square=int,
        tile=int, before=int, after=int, crossed=uint32_t, across=uint32_t,
    )
    cdef uint64_t read_line(self, int line, int down) noexcept
    @cython.locals(slot=int, end=int, n=int, tile=int, allowed=uint64_t, todo=uint64_t, top=int64_t)
    cdef void cross_check(self, int gap, int square, int side, int before, int after) noexcept
    @cython.locals(child=int)
    cdef inline int follow(self, int slot, int tile) noexcept
    @cython.locals(last=int, anchor=int, room=int, lead=int)
    cdef int play_line(self, int edge, uint64_t anchors) except -1
    @cython.locals(
        first=int, gap=int, letter=int, premium=int, multiplier=int64_t, beside=int64_t,
        word=int64_t, across=int64_t, ceiling=int64_t,
    )
    cdef inline int add_spans(self, int anchor, int lead) except -1
    @cython.locals(worth=int64_t)
    cdef inline bint may_win(self, int64_t score) noexcept
    @cython.locals(place=int, slot=int)
    cdef int play_anchor(self, int anchor, int fewest, int most) except -1
    @cython.locals(lacking=uint64_t)
    cdef inline bint can_go_out(self, int slot, int held) noexcept
    @cython.locals(
        after=int, wanted=uint64_t, allowed=uint64_t, codes=U64s, entries=I64s, start=int,
        end=int, count=int, n=int, fits=int, entry=int64_t, code=uint64_t,
    )
    cdef int play_prefixes(self, int gap, int fewest, int most) except -1
    @cython.locals(todo=uint64_t, tile=int, takers=int, left=int)
    cdef int extend(self, int gap, int slot, int held, int count, uint64_t code) except -1
    @cython.locals(place=int)
    cdef inline int go_on(self, int gap, int slot, int held, int count, uint64_t code) except -1
    @cython.locals(
        is_alone=bint, gap=int, n=int, square=int, tile=int, premium=int, crossing=int,
        multiplier=int64_t, old=int64_t, score=int64_t, head=uint64_t,
    )
    cdef int record(self, int first, int count, int held, uint64_t code) except -1
    @cython.locals(n=int, shift=int, tile=int, blanks=int, reals=int, left=int, lost=int64_t)
    cdef int place_blanks(
        self, int start, int count, int held, uint64_t code, int64_t score
    ) except -1
    @cython.locals(worth=int64_t)
    cdef inline int keep(self, uint64_t code, int64_t score, int held) except -1
    @cython.locals(codes=U64s, scores=I64s, n=Py_ssize_t)
    cdef void lead_with_best(self) noexcept
