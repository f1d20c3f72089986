cimport cython
cimport libc.math as math

cdef double _level(double rating)

@cython.locals(level=double, odds=double, tie=double, win=double, loss=double)
cpdef tuple for_white(double rating, double lead, double scale, double draws)
