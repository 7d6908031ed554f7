cimport cython

from boardgames.support.memory cimport Memory

cdef double BASE


@cython.final
cdef class Tally:
    cdef Memory _memory
    cdef double *value
    cdef int *power
    cdef readonly int capacity, used

    cdef int take(self, int count) noexcept nogil
    cdef void add(self, int target, double value, int power) noexcept nogil
    cdef void add_run(self, int target, int source, int count, double value, int power) noexcept nogil
    cdef void add_products(self, int target, int one, int other, int count, double factor) noexcept nogil
    cdef double share(self, int part, int rest) noexcept nogil
    cdef double log2(self, int place)
