"""A playtest, set up over HTTP."""

from tests.support.server import Table
from tests.tables.harness import FRENZY
from tests.workshop.playtests.evening import SHORT


class Playtest:
    def __init__(self, server, game=FRENZY):
        self.server, self.game = server, game
        made = server.call("POST", "/playtests", game=game, name="Night market")
        self.id, self.secret = made["id"], made["secret"]
        self.path = f"/playtests/{self.id}"

    def call(self, method, route="", **body):
        """As the designer."""
        return self.server.call(method, self.path + route, self.secret, **body)

    def table(self, people=("Ada", "Ben"), bots=0):
        """A lobby for a short game."""
        made = self.server.call(
            "POST", f"{self.path}/tables", name=people[0], options=SHORT[self.game]
        )
        table = Table(self.server, made["code"], [made["token"]])
        table.tokens += [table.post("seats", None, name=name)["token"] for name in people[1:]]
        for _ in range(bots):
            table.post("bots")
        return table

    def play(self, **seats):
        table = self.table(**seats)
        table.post("start")
        table.play_until()
        return table
