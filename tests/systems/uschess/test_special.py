import pytest
from hypothesis import given
from hypothesis import strategies as st

from chessrate.systems.uschess.formulas import special_rating


@pytest.mark.parametrize(
    ("rating", "effective", "opponents", "score", "record", "result"),
    [
        (1500, 6, [1400, 1550, 1650], 1.5, None, 1511.111),
        (335.27, 6, [364.67, 525.69, 100], 1, None, 289.11),
        (750, 0, [800, 900], 2, None, 1300),
        (750, 0, [1400, 1500], 0, None, 750),
        (1300, 0, [600, 1800], 1, None, 1300),
        (300, 0, [600, 1800], 1, None, 1000),
        (1200, 5, [300], 1, None, 1200),
        (1200, 4, [1500], 1, None, 1340),
        (1200, 4, [1500], 1, "all-wins", 1900),
        (800, 4, [700], 0, "all-losses", 300),
        (2650, 4, [2700] * 4, 4, None, 2700),
    ],
)
def test_examples(rating, effective, opponents, score, record, result):
    ours = special_rating(rating, effective, opponents, score, record)
    assert ours == pytest.approx(result, abs=0.005)


def nearest_root_by_bisection(anchor, effective, opponents, target):
    def excess(rating):
        weighted = [(effective, anchor), *((1, opponent) for opponent in opponents)]
        return sum(n * min(1, max(0, 0.5 + (rating - r) / 800)) for n, r in weighted) - target

    side = 1 if excess(anchor) > 0 else -1
    near, far = anchor, anchor - side * 6000
    for _ in range(60):
        middle = (near + far) / 2
        near, far = (middle, far) if side * excess(middle) > 1e-9 else (near, middle)
    return far


@given(
    rating=st.integers(100, 2800),
    effective=st.integers(0, 8),
    games=st.lists(st.tuples(st.integers(100, 2800), st.sampled_from([0, 0.5, 1])), min_size=1),
    record=st.sampled_from([None, "all-wins", "all-losses"]),
)
def test_agrees_with_bisection(rating, effective, games, record):
    opponents, score = [game[0] for game in games], sum(game[1] for game in games)
    anchor, target = {
        None: (rating, score + effective / 2),
        "all-wins": (rating - 400, score + effective),
        "all-losses": (rating + 400, score),
    }[record]
    root = min(2700, nearest_root_by_bisection(anchor, effective, opponents, target))
    ours = special_rating(rating, effective, opponents, score, record)
    assert ours == pytest.approx(root, abs=1e-4)
