# What Cython needs to know of simd.h. It is no module, and so has no .py beside it.
cdef extern from "simd.h" nogil:
    ctypedef struct Kernels:
        const char *name
        void (*update)(short *, int, short *, short *, short *, long long *, int *, int, int) noexcept nogil
        void (*dense)(short *, int, short *, int, short *, short *, int) noexcept nogil
        void (*score_moves)(
            int *, int *, int, short *, int *, short *, short *, unsigned char *, int, int
        ) noexcept nogil

    const Kernels *simd_found[]
    int simd_find()
    void prefetch_line(void *address)
