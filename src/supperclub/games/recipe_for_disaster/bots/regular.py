from supperclub.bots.random_bot import RandomBot


class Regular(RandomBot):
    def explain(self, view: object, move: object) -> str:
        return "Any move will do."
