cimport cython
cimport libc.math as math

cdef double _POOLED_GAMES

@cython.locals(
    first=cython.int[::1], second=cython.int[::1], games=cython.double[::1], score=cython.double[::1],
    squares=cython.double[::1], coins=cython.double[::1], observed=cython.double[::1], row=Py_ssize_t,
    all_observed=double, all_expected=double, chance=double, pooled=double, variance=double,
)
cdef _weigh(rows, double[::1] ratings, double[::1] weights, double[::1] information)

@cython.locals(
    row=Py_ssize_t, column=Py_ssize_t, at=Py_ssize_t, own=Py_ssize_t, other=Py_ssize_t, rest=double
)
cdef _invert_factor(double[::1] matrix, double[::1] inverse, Py_ssize_t size)
