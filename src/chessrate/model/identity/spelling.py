"""What two mentions show by themselves, and the names that tell namesakes apart."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from functools import lru_cache

from chessrate.model.game_record import GameRecord, Side
from chessrate.model.names import (
    TITLES,
    begins_words,
    is_bye,
    is_placeholder,
    loose_key,
    name_words,
    spelled_out,
    tidy,
    without_accents,
    without_fraction,
    without_rating,
)

# A smaller number is more likely a starting rank, which another event gives to someone else.
LOWEST_ID = 1000
_PUNCTUATION = re.compile(r"(?<=[^\W\d])[-.'`](?![+\d])")
# Before a single word, GM or CM may be initials.
_TITLE = re.compile(rf"^(?:{'|'.join(TITLES)}) +(?=\S+[ ,]+\S)")
_FAMILY_FIRST = re.compile(r"([^,()]+),([^,()]+)(\(.*\))?")


@lru_cache(4096)
def spellings(name: str) -> tuple[str, ...]:
    """The keys under which a name may be met, with its own first.

    FIDE writes Müller as Muller or as Mueller, and chess-results.com drops a name's comma.
    """
    name = _TITLE.sub("", name) if name[1:3].isupper() else name
    if name.isascii() and (letters := name.replace(" ", "")).isalnum():
        return (letters.lower(),)
    name = without_fraction(tidy(name))
    texts = [name] if name.isascii() else [name, spelled_out(name)]
    if "," in name:
        turned = (m and f"{m[2]} {m[1]} {m[3] or ''}" for m in map(_FAMILY_FIRST.fullmatch, texts))
        texts = [*filter(None, turned), *(text.replace(",", " ") for text in texts)]
    # In a single word, such as an account's name, punctuation tells people apart.
    plain = (
        _PUNCTUATION.sub("", text) if " " in text else text for text in map(without_accents, texts)
    )
    return tuple(text.replace(" ", "") for text in plain)


def person_key(name: str) -> str:
    """Equal for most spellings of one name. `is_same_name` and `People` know the rest."""
    return spellings(name)[0]


def is_same_name(name: str, other: str) -> bool:
    ours, theirs = spellings(name), spellings(other)
    # Martin, Thomas is not Thomas, Martin.
    is_turned = (
        "," in name
        and "," in other
        and ours[0] != theirs[0]
        and ours[0] in theirs
        and theirs[0] in ours
    )
    return not is_turned and not set(ours).isdisjoint(theirs)


def are_strangers(name: str, other: str) -> bool:
    """If two such names have one ID, a slip in the ID is likelier than a change of name."""
    ours, theirs = ({*name_words(each), *name_words(spelled_out(each))} for each in (name, other))
    is_one_script = "".join(ours).isascii() == "".join(theirs).isascii()
    return is_one_script and ours.isdisjoint(theirs) and person_key(name) != person_key(other)


def may_be_slip(name: str, other: str) -> bool:
    """Whether one may be the other with an initial for a word, or with a letter or two wrong."""
    if set(name_words(name)).isdisjoint(name_words(other)):
        return False
    if begins_words(name, other) or begins_words(other, name):
        return True
    is_numbered = any(letter.isdigit() for letter in name + other)
    return (
        not is_numbered and SequenceMatcher(None, loose_key(name), loose_key(other)).ratio() >= 0.9
    )


def may_be_one(name: str, other: str) -> bool:
    """For two names under one ID, or in one game. A shared surname is not enough."""
    return is_same_name(name, other) or may_be_slip(name, other)


def with_id(name: str, fide_id: int) -> str:
    """Namesakes are listed with their IDs."""
    return f"{without_id(name, fide_id)} (ID {fide_id})"


def without_id(name: str, fide_id: int | None) -> str:
    return name.removesuffix(f" (ID {fide_id})")


def as_written(members: Iterable[Side]) -> list[Side]:
    """For `People.keep_apart`, where a figure in brackets is part of a name and never a rating."""
    members = list(members)
    bare = (without_rating(each.name) for each in members)
    return members + [Side(name) for name, figure in bare if figure]


def told_apart(events: Sequence[Collection[Side]]) -> list[dict[Side, Side]]:
    """For each event, the sides that need another name for `People` to know who they are.

    A national federation's ID joins spellings and parts namesakes, and within an event so does a
    player's number.
    """
    names: dict[str, str] = {}
    members: defaultdict[str, set[str]] = defaultdict(set)
    for side in (side for sides in events for side in sides if side.member_id):
        if not are_strangers(names.setdefault(side.member_id, side.name), side.name):
            members[person_key(names[side.member_id])].add(side.member_id)

    def renamed(sides: Collection[Side]) -> Iterator[tuple[Side, Side]]:
        entries = {(person_key(side.name), side.member_id or side.number) for side in sides}
        namesakes = Counter(key for key, entry in entries if entry)
        for side in sides:
            name = names.get(side.member_id, side.name)
            if side.member_id in members.get(person_key(name), ()) and not are_strangers(
                name, side.name
            ):
                name += f" ({side.member_id})" * (len(members[person_key(name)]) > 1)
            else:
                is_shared = side.number and namesakes[person_key(side.name)] > 1
                name = f"{side.name} (no. {side.number})" if is_shared else side.name
            if name != side.name and not side.fide_id and is_somebody(side):
                yield side, side._replace(name=name)

    return [dict(renamed(sides)) for sides in events]


def with_namesakes_numbered(games: Sequence[GameRecord]) -> Sequence[GameRecord]:
    (new,) = told_apart([{side for game in games for side in game.sides}])
    return [
        each._replace(
            first=new.get(each.first, each.first), second=new.get(each.second, each.second)
        )
        for each in games
    ]


def without_number(name: str, number: int | None) -> str:
    return name.removesuffix(f" (no. {number})")


def is_somebody(side: Side) -> bool:
    name = without_rating(side.name)[0]
    return not is_bye(name) and (not is_placeholder(name) or (side.fide_id or 0) >= LOWEST_ID)
