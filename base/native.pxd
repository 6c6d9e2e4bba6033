# What the names of native.py are in C.
from cpython.buffer cimport PyBUF_SIMPLE, PyBuffer_Release, PyObject_GetBuffer
from cpython.bytearray cimport PyByteArray_FromStringAndSize
from cpython.bytes cimport PyBytes_FromStringAndSize
from cpython.list cimport PyList_New
from cpython.object cimport PyObject
from cpython.unicode cimport PyUnicode_4BYTE_KIND, PyUnicode_FromKindAndData
from libc.stdint cimport int8_t, int16_t, int32_t, int64_t, uint8_t, uint16_t, uint32_t, uint64_t

ctypedef uint8_t u8
ctypedef uint16_t u16
ctypedef uint32_t u32
ctypedef uint64_t u64
ctypedef int8_t i8
ctypedef int16_t i16
ctypedef int32_t i32
ctypedef int64_t i64
ctypedef Py_ssize_t isize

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
    int lowest "wordrack_lowest"(u64 mask) noexcept nogil

cdef extern from "Python.h" nogil:
    void* PyMem_RawRealloc(void* items, size_t size)
    void release "PyMem_RawFree"(void* items)
    PyObject* item_of "PyTuple_GET_ITEM"(object items, isize place)
    isize size_of "PyTuple_GET_SIZE"(object items)

cdef inline void* reallocated(void* items, size_t size) except NULL nogil:
    cdef void* moved = PyMem_RawRealloc(items, size)
    if moved == NULL:
        with gil:
            raise MemoryError
    return moved

cdef inline u64 bit(int place) noexcept nogil:
    return (<u64> 1) << place

cdef inline int count_bits(u64 mask) noexcept nogil:
    # Sums of 2, 4 and 8 bits, then of the bytes: not every processor has an instruction for it.
    mask -= (mask >> 1) & 0x5555555555555555ULL
    mask = (mask & 0x3333333333333333ULL) + ((mask >> 2) & 0x3333333333333333ULL)
    mask = (mask + (mask >> 4)) & 0x0F0F0F0F0F0F0F0FULL
    return <int> ((mask * 0x0101010101010101ULL) >> 56)

cdef inline i64 whole_part(double number) noexcept nogil:
    return <i64> number

cdef inline bytearray scratch(isize size):
    return PyByteArray_FromStringAndSize(NULL, size)

cdef inline bytes bytes_of(const u8* items, isize start, isize end):
    return PyBytes_FromStringAndSize(<const char*> items + start, end - start)

cdef inline str text_of(const u32* code_points, isize start, isize end):
    return PyUnicode_FromKindAndData(PyUnicode_4BYTE_KIND, code_points + start, end - start)

cdef extern from "Python.h":
    void hold_item "Py_INCREF"(PyObject* item)
    void put_item "PyList_SET_ITEM"(object items, isize place, PyObject* item)

cdef inline list pick(tuple items, const u64* places, isize count):
    cdef list picked = PyList_New(count)
    cdef isize n
    for n in range(count):
        put_item(picked, n, item_of(items, places[n]))
    for n in range(count):
        hold_item(item_of(items, places[n]))
    return picked

cdef inline u8* u8s(object buffer) except? NULL:
    cdef Py_buffer view
    PyObject_GetBuffer(buffer, &view, PyBUF_SIMPLE)
    cdef u8* start = <u8*> view.buf
    PyBuffer_Release(&view)
    return start

cdef inline u16* u16s(object buffer) except? NULL:
    return <u16*> u8s(buffer)

cdef inline u32* u32s(object buffer) except? NULL:
    return <u32*> u8s(buffer)

cdef inline u64* u64s(object buffer) except? NULL:
    return <u64*> u8s(buffer)

cdef inline i32* i32s(object buffer) except? NULL:
    return <i32*> u8s(buffer)

cdef inline i64* i64s(object buffer) except? NULL:
    return <i64*> u8s(buffer)

cdef inline double* floats(object buffer) except? NULL:
    return <double*> u8s(buffer)
