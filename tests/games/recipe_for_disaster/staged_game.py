"""Sets up a position by hand, and plays it through the engine's own checks."""

from random import Random

from supperclub.engine.chance import Chance
from supperclub.engine.position import Position
from supperclub.games.recipe_for_disaster.plugin import PLUGIN
from supperclub.games.recipe_for_disaster.rules.game import GAME

PACK = PLUGIN.built_in_pack
PIZZA = ["Tomato", "Dough", "Mozzarella", "Pork"]
FRUIT = ["Lemon", "Apple", "Banana", "Coconut"]
"""Scores nothing as a Pizza."""


class LoadedDice(Chance):
    """Rolls what it is told to, and after that too high to be caught."""

    def __init__(self, seed):
        super().__init__(Random(seed))
        self.rolls = []

    def roll(self):
        return self.rolls.pop(0) if self.rolls else self.rng.randint(4, 6)


def dealt(players=4, seed=0, pack=PACK, **options):
    config = GAME.configure(pack, options, players)
    return Position.deal(GAME, config, players, Chance(Random(seed)))[0].state


class StagedGame:
    """Seat 0 starts a round of Pizza. Each chef holds fruit, and the Fridge is full of Honey."""

    def __init__(self, players=4, seed=0, **options):
        self.kitchen = kitchen = dealt(players, seed, first=0, **options)
        self.position = Position(GAME, kitchen)
        self.dice = LoadedDice(seed)
        self.last_events = []
        kitchen.order, kitchen.orders = "Pizza", ["Satay", "Laksa", "Paella", "Ramen"]
        kitchen.fridge, kitchen.dumpster = ["Honey"] * 60, ["Rice", "Rats!", "Egg"]
        kitchen.market = ["Tomato", "Onion", "Fish", "Milk", "Herbs", "Beef", "Pasta", "Carrot"]
        for seat in range(players):
            self.give(seat, FRUIT)

    def chef(self, seat):
        return self.kitchen.chefs[seat]

    def give(self, seat, cards):
        self.chef(seat).ingredients, self.chef(seat).specials = [], []
        self.chef(seat).keep([*cards], self.kitchen.config.pack)

    def stack(self, *top_first):
        self.kitchen.fridge += reversed(top_first)

    def close(self, *seats):
        for seat in seats:
            self.chef(seat).strikes, self.chef(seat).shut_down = 3, True

    def hand(self, seat):
        return self.view(seat).hand

    def view(self, seat=None):
        return self.position.view(seat)

    @property
    def asked(self):
        return self.position.waiting_on

    @property
    def offers(self):
        return {offer.kind: offer.picks for offer in self.position.prompt(self.asked[0]).offers}

    @property
    def result(self):
        return self.view().tie_break or self.view().previous_round

    def play(self, kind, by=None, roll=None, **picks):
        self.dice.rolls += [] if roll is None else [roll]
        seat = self.asked[0] if by is None else by
        self.last_events = self.position.play(seat, {"kind": kind, **picks}, self.dice)

    def time_out(self):
        self.last_events = self.position.time_out(self.asked[0], self.dice)

    def told(self, kind):
        return [event for event in self.last_events if event.kind == kind]

    def skip_first_turns(self):
        while "pass" in self.offers:
            self.play("pass")

    def ring(self, seat=0):
        """That chef rings, and the rest pass."""
        self.chef(seat).had_turn = True
        self.kitchen.ask("turn", seat)
        self.play("ring_bell")
        while self.kitchen.step == "turn":
            self.play("pass")

    def serve(self, ringer=0):
        """Each chef presents the first four ingredients that they hold."""
        self.ring(ringer)
        while self.kitchen.step == "present":
            self.play("present", cards=self.chef(self.asked[0]).ingredients[:4])

    def review_evenly(self):
        """At a full table, every dish gets one of each star card."""
        seats = len(self.kitchen.chefs)
        for critic in self.asked:
            stars = [6 - (rival - critic) % seats for rival in self.view(critic).to_review]
            self.play("review", by=critic, stars=stars)

    def finish_round(self, ringer=0):
        self.serve(ringer)
        self.review_evenly()


def play_out(match, makers, rng):
    """Seats those bots, and plays to the end."""
    bots = [make(match.pack, seat, rng) for seat, make in enumerate(makers)]
    told_up_to = [0] * len(bots)
    while not match.over:
        assert match.seq < 5000, "the game does not end"
        seat = match.waiting_on[0]
        news, told_up_to[seat] = match.events(seat, since=told_up_to[seat]), match.seq
        match.play(seat, bots[seat].choose(match.view(seat), match.prompt(seat), news))
    return match
