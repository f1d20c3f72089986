"""A rating report for US Chess gives the ratings that its source gave."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chessrate import dbf, rate
from tests.formats.test_every_format import SAMPLES
from tests.samples import CORPUS, FAULTS, FOLDER, needs_corpus

FAULTY = ("dbf-double-games", "dbf-quad-with-forfeit", "penalty.trf", "all-play-all-grid.csv")
REAL_FILES = [path for path in sorted(CORPUS.glob("uschess/*")) if path.name != "api_member.json"]
KEPT_BY_US_CHESS = ("rating", "prior_games", "peak", "floor", "record")


def by_number(event):
    return sorted(event.players, key=lambda player: player.number)


def figures(result, rating):
    return [
        (event.section, event.kind, player.points, getattr(player, rating))
        for event in result.events
        for player in by_number(event)
    ]


def lost_details(result):
    """What the format has no field for, as rows of a players table."""
    rows = {}
    for event in result.events:
        is_second = any(section == event.section for section, _ in rows)
        for number, player in enumerate(by_number(event), start=1):
            row = rows.setdefault((event.section, number), {"section": event.section})
            row |= {"number": number, "born": player.inputs.born}
            prefix = "quick_" if is_second else ""
            row |= {prefix + name: getattr(player.inputs, name) for name in KEPT_BY_US_CHESS}
    return list(rows.values())


def check_read_back(source, **options):
    before, report = rate(source, system="uschess", **options), dbf(source, **options)
    files = [{"name": name, "base64": content} for name, content in report.files.items()]
    is_lossy = any(note.code == "details-not-kept" for note in report.messages)
    after = rate(files, players=lost_details(before) if is_lossy else None)
    # A players table cannot say that a rated player has no Quick rating, which moves decimals.
    rating = "new_rating" if is_lossy else "new_rating_exact"
    assert figures(after, rating) == [pytest.approx(each) for each in figures(before, rating)]
    return is_lossy


@pytest.mark.parametrize("name", SAMPLES)
def test_samples(name):
    check_read_back(FOLDER / name)


@pytest.mark.parametrize("name", FAULTY)
def test_awkward_events(name):
    check_read_back(FAULTS / name)


@needs_corpus
@pytest.mark.parametrize("path", REAL_FILES, ids=lambda path: path.name)
def test_real_files(path):
    check_read_back(path)


@st.composite
def sections(draw):
    """A TRF with USA records, gaps in its numbers, byes, forfeits and penalties."""
    numbers = draw(st.lists(st.integers(1, 30), min_size=2, max_size=9, unique=True))
    rows = dict.fromkeys(numbers, "")
    for played in range(draw(st.integers(1, 6))):
        order = list(draw(st.permutations(numbers)))
        results = ["10", "01", "==", "=0", "00"] + ["+-", "--", "DD", "WL"] * bool(played)
        for _ in range(draw(st.integers(1, len(order) // 2))):
            white, black, result = order.pop(), order.pop(), draw(st.sampled_from(results))
            rows[white] += f"  {black:4} w {result[0]}"
            rows[black] += f"  {white:4} b {result[1]}"
        for number in order:
            rows[number] += f"  0000 - {draw(st.sampled_from('UFHZ'))}"
    lines = [f"001 {n:4}{'':6}{f'Player {n}':75}{row}" for n, row in rows.items()]
    for number in numbers:
        rating = draw(st.just(0) | st.integers(100, 2700)) if number != numbers[0] else 1500
        lines.append(f"USA {number:4}{'':40}{rating:4}{'':5}{90000000 + number:11}")
    return "\n".join(["042 2026/03/14", "052 2026/03/15", *lines, ""])


@given(
    st.lists(sections(), min_size=1, max_size=3),
    st.sampled_from([None, "G/90;+30", "G/45;d5", "G/15;d3", "G/5;d0"]),
)
def test_any_event(texts, control):
    files = [f"012 Open: Part {n}\n{text}".encode() for n, text in enumerate(texts)]
    assert not check_read_back(files, time_control=control)
