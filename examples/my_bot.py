"""A Foodie Frenzy bot. Here, run: supperclub simulate foodie-frenzy --bots my_bot:Glutton,random"""

from supperclub import legal_moves


class Glutton:
    """Buys the dish with the most points, and plays any card that it can."""

    def __init__(self, pack, seat, rng):
        self.points = {dish.name: dish.points for dish in pack.dishes}
        self.rng = rng

    def choose(self, view, prompt, events):
        return max(legal_moves(prompt), key=lambda move: self.worth(move) + self.rng.random())

    def worth(self, move):
        gain = self.points.get(move.get("dish"), 0) - self.points.get(move.get("give_up"), 0)
        if move["kind"] in ("buy", "take_dish"):
            return gain
        return {"end_turn": 0, "decline": 0, "lose_dish": -gain}.get(move["kind"], 100)
