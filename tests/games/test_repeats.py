import pytest

from chessrate import InputError, career, fit, history, rate


def file(name, *rows, header="date,white,black,result"):
    return {"name": name, "content": "\n".join([header, *rows, ""])}


def in_rate(files, **options):
    events = rate(files, **options).events
    return sum(game.counted for e in events for p in e.players for game in p.games) // 2


def in_career(files, **options):
    return career(files, player="Ada", rating=1500, **options).careers[0].games


every_way = pytest.mark.parametrize(
    "games",
    [
        in_rate,
        in_career,
        lambda *a, **k: history(*a, **k).games,
        lambda *a, **k: fit(*a, **k).games,
    ],
    ids=["rate", "career", "history", "fit"],
)


@every_way
@pytest.mark.parametrize(
    ("other", "expected"),
    [
        ("2026-03-02,Ada,Bo,1-0,1,19:00", 1),
        ("2026-03-02,Ada,Bo,1-0,,", 1),
        ("2026-03-02,Ada,Bo,*,1,", 1),
        ("2026-03-02,Bo,Ada,0-1,1,19:00", 2),
        ("2026-03-02,Ada,Bo,1-0,2,", 2),
        ("2026-03-02,Ada,Bo,0-1,,20:00", 2),
        ("2026-03-03,Ada,Bo,1-0,1,19:00", 2),
        ("2026-03-02,Ada,Bo,+/-,1,", 0),
    ],
)
def test_a_game_in_a_second_file(games, other, expected):
    header = "date,white,black,result,round,time"
    files = [
        file("a", "2026-03-02,Ada,Bo,1-0,1,19:00", header=header),
        file("b", other, header=header),
    ]
    assert games(files) == games(files[::-1]) == expected


@every_way
def test_two_results_for_one_game_are_asked_about(games):
    files = [file("a", "2026-03-02,Ada,Bo,1-0"), file("b", "2026-03-02,Ada,Bo,0-1")]
    with pytest.raises(InputError, match="b: line 2: This game has another result at a: line 2"):
        games(files)
    assert games(files, repeats=False) == 2


@every_way
def test_two_events_of_one_day_may_share_a_pairing(games):
    def event(name, *results):
        rows = (f"2026-03-02,Ada,P{at},{each},{name}" for at, each in enumerate(results))
        return file(name, *rows, header="date,white,black,result,event")

    assert games([event("Blitz", 1, 0, 1), event("Rapid", 1, 1, 0)]) == 6
    assert games([event("Spring Open", 1, 0, 1), event("32nd Congress", 1, 0, 1)]) == 3


@every_way
def test_a_list_with_no_dates_that_another_contains(games):
    rows, header = [f"Ada,P{at},1-0" for at in range(6)], "white,black,result"
    whole = file("all", *rows, header=header)
    assert games([file("part", *rows[1:4], header=header), whole]) == 6
    assert games([file("other", rows[0], "Ada,Bo,0-1", header=header), whole]) == 8
    with pytest.raises(InputError, match="part: Every game here is also in all"):
        games([file("part", rows[4], rows[1], header=header), whole])


def test_two_runs_of_an_engine_match_on_one_day():
    def run(name, step):
        rows = (
            f"2026-03-02,New,Old,{('1-0', '0-1', '1/2')[at * step % 3]},{at + 1}"
            for at in range(60)
        )
        return file(name, *rows, header="date,white,black,result,round")

    assert fit([run("a", 1), run("b", 2)]).games == 120


def test_a_crosstable_has_games_that_a_sheet_dates_by_the_day():
    event = rate("examples/spring-open.trf").events[0]
    player = event.players[0]
    last = player.games[-1]
    sides = (player.name, last.opponent_name)[:: 1 if last.colour == "white" else -1]
    score = last.score if last.colour == "white" else 1 - last.score
    with open("examples/spring-open.trf") as trf:  # noqa: PTH123
        lines = [line for line in trf if not line.startswith("132")]
    end = next(line[4:].strip() for line in lines if line.startswith("052"))
    files = [
        {"name": "t", "content": "".join(lines)},
        file("s", '{},"{}","{}",{}'.format(end, *sides, score)),
    ]
    assert history(files).games == history(files[:1]).games


def test_a_list_carried_on_knows_its_last_days_games_by_the_same_rule():
    earlier = ["2026-03-01,Ada,Cy,1-0", "2026-03-02,Ada,Bo,1-0"]
    start = history(file("a", *earlier))
    assert history(file("b", earlier[1], "2026-03-02,Bo,Ada,0-1"), initial=start).games == 1
    assert history(file("b", "2026-03-02,Bo,Ada,0-1"), initial=start).games == 1
    with pytest.raises(InputError, match="has rated this game with another result"):
        history(file("b", earlier[0], "2026-03-02,Ada,Bo,0-1"), initial=start)
