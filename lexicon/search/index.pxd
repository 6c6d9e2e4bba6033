cimport cython
from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t

from ..graph.bits cimport FLAG, TILES, U64s, bit, i64s, lowest, u8s, u32s, u64s
from ..match cimport Haul

@cython.final
cdef class Index:
    cdef Haul words, ranked
    cdef bytes long_words
    cdef list buffers
    cdef const uint8_t* spill
    cdef const int64_t* values
    cdef uint64_t* planes
    cdef uint64_t* shared
    cdef int64_t* extras
    cdef int64_t top_extras
    cdef uint64_t letters
    cdef Py_ssize_t blocks, groups
    cdef uint32_t* numbers
    cdef uint32_t* standings
    cdef int plane_of[1024]
    cdef Py_ssize_t uses[64]

    @cython.locals(planes=int, n=Py_ssize_t, block=Py_ssize_t, order=Haul)
    cdef Index build(self, Haul words, const int64_t* values)
    @cython.locals(
        tiles=uint8_t[16], rarity=uint8_t[64], tile=int, other=int, place=int, n=Py_ssize_t,
        key=int64_t, order=Haul,
    )
    cdef Haul by_letters(self)
    @cython.locals(code=uint64_t, length=int)
    cdef int spell(self, Py_ssize_t n, uint8_t* tiles) noexcept
    @cython.locals(
        planes=int, tiles=uint8_t[16], counts=uint8_t[64], n=Py_ssize_t, length=int, place=int,
        key=int,
    )
    cdef int number_planes(self) noexcept
    @cython.locals(
        tiles=uint8_t[16], counts=uint8_t[64], length=int, place=int, tile=int, block=Py_ssize_t,
        flag=uint64_t, word=Py_ssize_t, extras=int64_t,
    )
    cdef void mark(self, Py_ssize_t n) noexcept
    @cython.locals(words=uint64_t, tile=int)
    cdef void summarise(self, Py_ssize_t block) noexcept
    @cython.locals(
        haul=Haul, starts=Py_ssize_t[16], values=int64_t[16], counts=uint8_t[64],
        bits=uint64_t[16], excesses=Py_ssize_t[64], letters=int,
        tile=uint8_t, reals=int, blanks=int, n=int, group=Py_ssize_t,
        block=Py_ssize_t, lacked=uint8_t[64], lacks=int,
        todo=uint64_t, hits=uint64_t, ceiling=int64_t, by_standing=bint, buffer=bytearray,
        marks=U64s,
    )
    cdef Haul scan(self, bytes rack, bint ranked, bint best_only)
    @cython.locals(count=Py_ssize_t, n=Py_ssize_t, word=Py_ssize_t, place=Py_ssize_t)
    cdef int rank_words(self) except -1
    @cython.locals(place=uint32_t)
    cdef inline void stand(self, uint64_t* marks, Py_ssize_t block, uint64_t hits) noexcept
    @cython.locals(
        group=Py_ssize_t, parts=uint64_t, part=Py_ssize_t, places=uint64_t, place=Py_ssize_t,
        code=uint64_t,
    )
    cdef Haul in_standing(self, Haul haul, const uint64_t* marks)
    @cython.locals(
        one=uint64_t, two=uint64_t, three=uint64_t, blocks=uint64_t, hopeless=uint64_t,
        present=uint64_t, n=int,
    )
    cdef inline uint64_t blocks_to_try(
        self, Py_ssize_t group, const uint8_t* lacked, int count, int blanks
    ) noexcept
    @cython.locals(planes=U64s, misses=uint64_t, words=uint64_t, n=int)
    cdef inline uint64_t within(
        self, Py_ssize_t block, const Py_ssize_t* excesses, int count
    ) noexcept
    @cython.locals(
        planes=U64s, blocks=Py_ssize_t, n=int, ones=uint64_t, twos=uint64_t, fours=uint64_t,
        eights=uint64_t, hits=uint64_t, carry=uint64_t,
    )
    cdef inline uint64_t covered(
        self, Py_ssize_t block, const Py_ssize_t* starts, uint64_t* bits, int count
    ) noexcept
    @cython.locals(count=Py_ssize_t, place=int, word=Py_ssize_t)
    cdef inline int collect(
        self, Haul haul, Py_ssize_t block, uint64_t hits, const uint64_t* bits,
        const int64_t* values, int reals,
    ) except -1
    @cython.locals(n=int, place=int, word=Py_ssize_t, letters=int64_t, score=int64_t, best=int64_t)
    cdef inline void improve(
        self, Haul haul, Py_ssize_t block, uint64_t hits, const uint64_t* bits,
        const int64_t* values, int reals, int64_t ceiling,
    ) noexcept
    @cython.locals(n=Py_ssize_t, word=Py_ssize_t)
    cdef int with_codes(self, Haul haul, bint has_letters) except -1
    cdef inline uint64_t code_in(self, Haul haul, uint64_t code) except 0

@cython.locals(score=int64_t, used=int64_t, n=int)
cdef int64_t letters_score(int place, const uint64_t* bits, const int64_t* values, int reals) noexcept
