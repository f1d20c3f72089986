cimport cython
cimport libc.math as math

cdef double _SUREST

@cython.final
cdef class Table:
    cdef double[::1] ratings, peaks
    cdef int[::1] wins, draws, losses
    cdef object ledger, league
    cdef double k
    cdef bint has_one_rule
    cdef readonly double log_loss, brier

    @cython.locals(
        ratings=cython.double[::1], game=Py_ssize_t, first=Py_ssize_t, second=Py_ssize_t,
        advantage=double, score=double, rating=double, expected=double, lost=double,
        ours=double, theirs=double, weight=double,
    )
    cpdef play(self, batch, watcher, bint is_trial)

    @cython.locals(before=double, rating=double, k=double)
    cpdef enter(self, Py_ssize_t player, double score, double surprise)

    @cython.locals(chance=double)
    cdef _score_prediction(self, double expected, double score)
