cimport cython
cimport libc.math as math

cdef double _IN_G, _TOLERANCE, _PERIODS_PER_DAY, _LEAST_DEVIATION, _MOST_DEVIATION
cdef double _MOST_VOLATILITY, _LEAST_RATING, _MOST_CHANGE, _SCALE
cdef int _MOST_ITERATIONS

@cython.locals(g=double, odds=double, expected=double)
cpdef tuple evidence(double lead, double opponent_deviation, double score)

@cython.locals(growth=double)
cpdef double aged_deviation(double deviation, double volatility, double periods)

@cython.locals(
    deviation=double, volatility=double, information=double, surprise=double,
    phi=double, v=double, variance=double,
)
cdef (double, double, double) _update(player, games, double tau, double periods)

@cython.locals(variance=double, w=double)
cdef double _slope(double x, double start, double delta_squared, double spread, double tau)

@cython.locals(
    delta_squared=double, start=double, is_surprising=bint,
    a=double, b=double, c=double, f_a=double, f_b=double, f_c=double, _=int,
)
cdef double _new_volatility(double volatility, double delta, double spread, double tau)

@cython.locals(deviation=double, volatility=double, aged=double)
cpdef lichess_aged(player, double days)

@cython.locals(change=double, deviation=double, volatility=double, rating=double)
cpdef lichess_updated(player, game, double tau, double gain_multiplier=*)
