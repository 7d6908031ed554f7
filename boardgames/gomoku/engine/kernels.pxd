cimport cython

cimport boardgames.gomoku.engine.constants as c

cdef int _vector


@cython.locals(
    feature=short, total=int, lane=Py_ssize_t, change=Py_ssize_t, old=Py_ssize_t, new=Py_ssize_t,
    row=Py_ssize_t, column=Py_ssize_t, falling=Py_ssize_t, rising=Py_ssize_t,
)
cdef void update(
    short *accumulators, int ply, short *features, short *embeddings, short *pattern_numbers,
    long long *log_sides, int *log_previous, int first, int end,
) noexcept nogil

@cython.locals(total=int, lane=Py_ssize_t, row=Py_ssize_t)
cdef void dense(
    short *outputs, int output_count, short *inputs, Py_ssize_t first_input, int input_count,
    short *weights, int first_weight, short *biases, int first_bias, int floor,
) noexcept nogil

@cython.locals(
    total=int, weight=short, lane=Py_ssize_t, own=Py_ssize_t,
    by_last=Py_ssize_t, by_previous=Py_ssize_t,
)
cdef void score_moves(
    int *scores, int *cells, int count, short *features, int *latest_slot, short *context,
    short *near, int first_near, unsigned char *distances, int last, int previous,
) noexcept nogil
