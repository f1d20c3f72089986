cimport cython

@cython.final
cdef class Simulation:
    cdef object _field, _random
    cdef list _ratings, _strengths
    cdef tuple _worths
    cdef double _scale, _draws
    cdef Py_ssize_t _forced_player, _forced_result
    cdef readonly list points
    cdef readonly double weight

    @cython.locals(rating=double, lead=double, luck=double, result=Py_ssize_t, chances=tuple)
    cdef _game(self, Py_ssize_t white, Py_ssize_t black)

@cython.locals(left=list, own=set)
cdef list _choose(list choosers, list others, list met, list pairs)
