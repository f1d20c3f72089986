cimport cython

cpdef long long row_key(long long first, long long second)

@cython.locals(
    game=Py_ssize_t, row=Py_ssize_t, first=int, second=int, score=double, own=double,
    games=cython.double[::1], total=cython.double[::1], squares=cython.double[::1],
    whites=cython.double[::1], blacks=cython.double[::1], white_score=cython.double[::1],
)
cpdef add_games(rows, dict places, firsts, seconds, scores, have_colours)
