"""Elo's table of expected scores as FIDE prints it, which other federations have taken over."""

from bisect import bisect_left
from collections.abc import Sequence

# fmt: off
# FIDE 8.1.2: the largest rating gap that gives the higher-rated player each expected score.
LARGEST_GAPS = (
    # +0   +1   +2   +3   +4   +5   +6   +7   +8   +9
       3,  10,  17,  25,  32,  39,  46,  53,  61,  68,  # 0.50
      76,  83,  91,  98, 106, 113, 121, 129, 137, 145,  # 0.60
     153, 162, 170, 179, 188, 197, 206, 215, 225, 235,  # 0.70
     245, 256, 267, 278, 290, 302, 315, 328, 344, 357,  # 0.80
     374, 391, 411, 432, 456, 484, 517, 559, 619, 735,  # 0.90; any larger gap gives 1.00
)
# fmt: on


def expected_hundredths(gap: float, largest_gaps: Sequence[int] = LARGEST_GAPS) -> int:
    """For a gap of one's own rating minus the opponent's."""
    lead = bisect_left(largest_gaps, abs(gap))
    return 50 + lead if gap >= 0 else 50 - lead
