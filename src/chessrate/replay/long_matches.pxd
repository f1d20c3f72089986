cimport cython

@cython.locals(game=Py_ssize_t, side=int, opponent=int)
cdef _vote(int[::1] opponents, int[::1] leads, sides, others)
