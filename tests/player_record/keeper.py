"""A record, changed through the routes as the page changes it. Its people are made up."""

from itertools import count

from tests.club.organiser import ask

_STAMPS = count()


def rows(games):
    return [{"result": game[0], "opponent": game[1:]} for game in games.split()]


def event(games, name="Open", start="2026-01-16", end="2026-01-18", **more):
    return {"event": name, "start": start, "end": end, "rows": rows(games), "rating": "1800"} | more


def log(*games):
    lines = [games[0], *(game.values() for game in games)]
    return {"name": "log.csv", "content": "".join(f"{','.join(line)}\n" for line in lines)}


class Keeper:
    def __init__(self, **fields):
        self.fields = {"system": "fide", "date": "2026-12-01"} | fields

    def ask(self, route, **request):
        return ask(route, {"fields": self.fields, "id": f"s{next(_STAMPS)}"} | request)

    def change(self, route, **request):
        answer = self.ask(route, **request)
        self.fields = self.fields | answer["changes"]
        return answer

    def save(self, entered, saved=None, former=None, **more):
        more |= {"saved_as": saved and saved["saved_as"], "event": entered}
        answer = self.change("record-event", former=former and {"fields": former.fields}, **more)
        if former:
            former.fields = former.fields | answer["former_changes"]
        return answer

    def drop(self, *files, **more):
        return self.change("record-import", files=files, **more)

    def enter(self, **cells):
        key = f"game s{next(_STAMPS)}"
        self.fields = self.fields | {key: cells}
        self.change("record-game", game=key)

    def key(self, opponent):
        (key,) = (k for k, g in self.games.items() if float(g["opponent_rating"]) == opponent)
        return key

    def correct(self, opponent, **cells):
        row = self.fields[key := self.key(opponent)]
        was = {"was": row.get("was", row)} if "imported" in row else {}
        self.fields = self.fields | {key: row | cells | was}

    def delete(self, opponent):
        row = self.fields[key := self.key(opponent)]
        trace = {f"deleted {key}": row} if "imported" in row else {}
        self.fields = self.fields | {key: None} | trace

    @property
    def games(self):
        return {key: row for key, row in self.fields.items() if row and key.startswith("game ")}

    @property
    def results(self):
        return " ".join(
            f"{game['result'][0].upper()}{float(game['opponent_rating']):g}"
            for game in sorted(self.games.values(), key=lambda g: float(g["opponent_rating"]))
        )

    def live(self):
        careers = self.ask("record")["result"]["careers"]
        return {each["kind"]: each["live_rating"] for each in careers if each["games"]}
