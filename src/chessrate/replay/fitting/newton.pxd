cimport cython
cimport libc.math as math

@cython.locals(
    last=Py_ssize_t, row=Py_ssize_t, a=int, b=int,
    side=double, lead=double, odds=double, ours=double, theirs=double, weight=double,
)
cdef _measure(
    int[::1] first, int[::1] second, double[::1] games, double[::1] colour,
    double[::1] strengths, double[::1] weights, double[::1] surplus, double[::1] diagonal,
)

@cython.locals(
    last=Py_ssize_t, row=Py_ssize_t, a=int, b=int,
    advantage=double, on_white=double, curvature=double, side=double, change=double, gain=double,
)
cdef double _effect(
    int[::1] first, int[::1] second, double[::1] colour,
    double[::1] weights, double[::1] direction, double[::1] effect,
)

@cython.locals(row=Py_ssize_t, longest=double, advantage=double, change=double)
cdef double _longest_change(int[::1] first, int[::1] second, double[::1] colour, double[::1] step)

@cython.locals(at=Py_ssize_t, total=double)
cdef double _scale(double[::1] values, double[::1] scales, double[::1] scaled)

@cython.locals(at=Py_ssize_t)
cdef _combine(double[::1] target, double keep, double[::1] other, double share)
