"""Damaged files give a result or our own error."""

import random
from pathlib import Path

import pytest

from chessrate import InputError
from fuzz.mutation import mutated, seeds
from fuzz.targets import TARGETS

FOUND = sorted(Path(__file__).with_name("fuzzed").glob("*"))


def crashes(data):
    found = []
    for name, target in TARGETS.items():
        try:
            target(data)
        except InputError:
            pass
        except Exception as error:
            found.append((name, error, data))
    return found


@pytest.mark.parametrize("path", FOUND, ids=lambda path: path.name)
def test_what_fuzzing_found(path):
    assert crashes(path.read_bytes()) == []


def test_seeded_damage():
    chance = random.Random(1)
    damaged = [mutated(seed, chance) for seed in seeds() for _ in range(5)]
    assert [crash for data in damaged for crash in crashes(data)] == []
