"""Whether two mentions are one person. Nothing else decides that.

An ID decides. Otherwise case, spacing, accents and their usual transliterations do not matter, and
nor does `Family, Given` against `Given Family`. Two who played each other are two.
"""

from chessrate.model.identity.people import Evidence, People, identified
from chessrate.model.identity.spelling import (
    LOWEST_ID,
    are_strangers,
    as_written,
    is_same_name,
    may_be_one,
    may_be_slip,
    person_key,
    spellings,
    told_apart,
    with_id,
    with_namesakes_numbered,
    without_id,
    without_number,
)

__all__ = [
    "LOWEST_ID",
    "Evidence",
    "People",
    "are_strangers",
    "as_written",
    "identified",
    "is_same_name",
    "may_be_one",
    "may_be_slip",
    "person_key",
    "spellings",
    "told_apart",
    "with_id",
    "with_namesakes_numbered",
    "without_id",
    "without_number",
]
