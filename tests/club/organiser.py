"""A club, changed through the routes as the page changes it. Its people are made up."""

import base64
import json
from itertools import count

from chessrate.web.routes import respond

DATED = "date,white,black,result"
UNDATED = "white,black,result"
_STAMPS = count()


def ask(route, request, status=200):
    code, answer = respond(f"page/{route}", json.dumps(request))
    assert code == status, answer
    return json.loads(answer)


def sheet(*rows, header=DATED):
    return "\n".join([header, *rows, ""]).encode()


def as_file(content, name):
    return {"name": name, "base64": base64.b64encode(content).decode()}


class Organiser:
    def __init__(self, *files, **options):
        self.fields, self.options = {"version": 2}, options
        if files:
            self.drop(*files)

    def offer(self, *files, status=200, **more):
        given = [as_file(each, f"file {number}") for number, each in enumerate(files)]
        request = self.request() | {"files": given, "stamp": f"s{next(_STAMPS)}"}
        return ask("club-import", request | {"day": "2026-06-01"} | more, status)

    def drop(self, *files, **more):
        summary = self.offer(*files, **more)
        self.fields |= summary["changes"]
        return summary

    def key(self, name):
        return next(key for key, each in self.kept("member") if each["name"] == name)

    def kept(self, kind):
        return [(key, each) for key, each in self.fields.items() if each and key.startswith(kind)]

    def edit(self, member, status=200, **typed):
        key = self.key(member) if member else f"member s{next(_STAMPS)}"
        request = {"club": self.fields, "key": key, "name": member} | typed
        answer = ask("club-member", request, status)
        self.fields[key] = answer.get("member", self.fields.get(key))
        return answer

    def mark(self, member, **details):
        self.fields[self.key(member)] |= details

    def merge(self, member, into, **more):
        request = {"club": self.fields, "key": self.key(member), "into": self.key(into)}
        self.fields |= ask("club-merge", request | more)["changes"]

    def play(self, row):
        day, white, black, result = row.split(",")
        game = {"date": day, "white": self.key(white), "black": self.key(black), "result": result}
        self.fields[f"game s{next(_STAMPS)}"] = game

    def correct(self, number, **details):
        self.kept("game")[number][1].update(details)

    def delete(self, number):
        key, game = self.kept("game")[number]
        self.fields[key] = {"deleted": True, "seen": game["seen"], "source": game["source"]}

    def rows(self):
        def name(key):
            return self.fields[self.fields[key].get("into", key)]["name"]

        return [
            ",".join(
                [game.get("date", ""), name(game["white"]), name(game["black"]), game["result"]]
            )
            for _, game in self.kept("game")
            if not game.get("deleted")
        ]

    def request(self):
        return {"club": self.fields} | self.options

    def result(self):
        return ask("club", self.request())["result"]

    def ratings(self):
        return {player["name"]: player["rating"] for player in self.result()["players"]}

    def download(self, command, format_name, **more):
        order = {"command": command, "format": format_name, "request": self.request() | more}
        return base64.b64decode(ask("download", order)["base64"])

    def workbook(self):
        return self.download("club", "xlsx", name="Made-up club")
