cimport cython

from boardgames.support.memory cimport Memory

cdef double BASE, ALMOST_ONE
cdef int NO_ROOM


@cython.final
cdef class Tally:
    cdef Memory _memory
    cdef double *mantissa
    cdef int *exponent
    cdef readonly int capacity, used

    cdef int allocate(self, int length) noexcept nogil
    cdef void add(self, int target, double mantissa, int exponent) noexcept nogil
    cdef void add_scaled(
        self, int target, int source, int length, double mantissa, int exponent
    ) noexcept nogil
    cdef void add_dot_product(
        self, int target, int one, int other, int length, double scale
    ) noexcept nogil
    cdef double share(self, int part, int rest) noexcept nogil
    cdef double log2(self, int weight)
