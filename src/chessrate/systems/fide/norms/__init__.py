"""FIDE title norms: Handbook B.01, 1 January 2024.

The ratings and the score (1.4.6 to 1.4.9) follow the handbook's wording. The games, titles and
federations (1.4.1 to 1.4.5) follow a secondary account of it.
"""

from chessrate.systems.fide.norms.player import OPTIONS, NormSettings, check_norms, opponent_details
from chessrate.systems.fide.norms.requirements import Attempt
from chessrate.systems.fide.norms.verdict import is_in_reach

__all__ = ["OPTIONS", "Attempt", "NormSettings", "check_norms", "is_in_reach", "opponent_details"]
