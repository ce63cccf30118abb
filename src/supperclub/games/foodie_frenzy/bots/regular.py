"""The everyday opponent, which also gives hints."""

from supperclub.bots.random_bot import RandomBot


class Regular(RandomBot):
    def explain(self, view: object, move: object) -> str:
        return "This is one legal move."
