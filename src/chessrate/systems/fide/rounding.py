"""FIDE's two ways to round a quotient, done in whole numbers."""


def halves_up(numerator: int, denominator: int) -> int:
    """2.5 gives 3, and -2.5 gives -2."""
    return (2 * numerator + denominator) // (2 * denominator)


def halves_away(numerator: int, denominator: int) -> int:
    """2.5 gives 3, and -2.5 gives -3."""
    size = halves_up(abs(numerator), denominator)
    return size if numerator >= 0 else -size
