"""Plain Elo's options."""

from chessrate.model import checks
from chessrate.model.notes import assumption
from chessrate.model.numbers import read_number
from chessrate.model.options import RATING, Option, ValueType
from chessrate.systems.elo.rating import DEFAULT_K, K_TIERS


def check_k(value: object, what: str) -> float:
    if isinstance(value, str) and value.strip().lower() in K_TIERS:
        return K_TIERS[value.strip().lower()]
    if read_number(value) is None:
        raise checks.refusal(what, "a number, or new, established or master", value)
    return checks.k_factor(value, what)


K_FACTOR = ValueType(check_k, "K", "number")
K = Option(
    "k", "K", K_FACTOR, "A number, or new (32), established (24) or master (16).", "32", "usual"
)
FLOOR = Option("floor", "Floor", RATING, "No rating falls below this.")
START = Option(
    "start",
    "Starting rating",
    RATING,
    "Where a player with no rating starts under Elo. Default: 1500.",
    "1500",
)
USUAL_K = assumption("default-k", f"K is {DEFAULT_K}, the usual default.", "{k} sets it.")
