cimport cython

cdef int ALIGNMENT


@cython.final
cdef class Memory:
    cdef void** _last
    cdef list _large

    cdef unsigned char* octets(self, Py_ssize_t count) except NULL
    cdef short* shorts(self, Py_ssize_t count) except NULL
    cdef int* ints(self, Py_ssize_t count) except NULL
    cdef long long* longs(self, Py_ssize_t count) except NULL
    cdef double* doubles(self, Py_ssize_t count) except NULL

    @cython.locals(block=cython.pp_void)
    cdef void* _allocate(self, Py_ssize_t size) except NULL
