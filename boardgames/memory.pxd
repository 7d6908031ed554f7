cimport cython


@cython.final
cdef class Memory:
    cdef list _blocks

    cdef unsigned char* octets(self, Py_ssize_t count) except NULL
    cdef int* ints(self, Py_ssize_t count) except NULL
    cdef long long* longs(self, Py_ssize_t count) except NULL
    cdef double* doubles(self, Py_ssize_t count) except NULL
    cdef size_t _keep(self, block) except 0
