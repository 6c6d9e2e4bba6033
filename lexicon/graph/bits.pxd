# The C side of bits.py.
from cpython.buffer cimport PyBUF_SIMPLE, PyBuffer_Release, PyObject_GetBuffer
from cpython.bytearray cimport PyByteArray_FromStringAndSize
from cpython.unicode cimport PyUnicode_4BYTE_KIND, PyUnicode_FromKindAndData
from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t

cdef extern from *:
    """
    #ifdef _MSC_VER
    #include <intrin.h>
    static __inline int wordrack_lowest(unsigned __int64 mask) {
        unsigned long index;
        _BitScanForward64(&index, mask);
        return (int) index;
    }
    #else
    #define wordrack_lowest(mask) __builtin_ctzll(mask)
    #endif
    """
    int lowest "wordrack_lowest"(uint64_t mask) noexcept
    const uint64_t TILES "0x7FFFFFFFFFFFFFFFULL"
    const uint64_t FLAG "0x8000000000000000ULL"

ctypedef uint8_t* U8s
ctypedef uint64_t* U64s
ctypedef int64_t* I64s

cdef inline uint64_t bit(int tile) noexcept:
    return (<uint64_t> 1) << tile

cdef inline bytearray scratch(Py_ssize_t size):
    return PyByteArray_FromStringAndSize(NULL, size)

cdef inline str text(const uint32_t* points, int start, int end):
    return PyUnicode_FromKindAndData(PyUnicode_4BYTE_KIND, points + start, end - start)

cdef inline uint8_t* u8s(object buffer) except? NULL:
    cdef Py_buffer view
    PyObject_GetBuffer(buffer, &view, PyBUF_SIMPLE)
    cdef uint8_t* start = <uint8_t*> view.buf
    PyBuffer_Release(&view)
    return start

cdef inline uint32_t* u32s(object buffer) except? NULL:
    return <uint32_t*> u8s(buffer)

cdef inline uint64_t* u64s(object buffer) except? NULL:
    return <uint64_t*> u8s(buffer)

cdef inline int64_t* i64s(object buffer) except? NULL:
    return <int64_t*> u8s(buffer)
