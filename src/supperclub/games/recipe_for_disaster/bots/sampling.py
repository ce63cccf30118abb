"""Determinisation: samples a whole game that agrees with a seat's view and memory."""

from collections.abc import Callable
from random import Random

from msgspec import Struct

from supperclub.engine.chance import Chance
from supperclub.engine.game import GameConfig
from supperclub.games.recipe_for_disaster.model.pack import (
    DISH_SIZE,
    TIMES_UP,
    TIMES_UP_CARDS,
    KitchenPack,
)
from supperclub.games.recipe_for_disaster.model.state import Chef, Kitchen
from supperclub.games.recipe_for_disaster.model.view import ChefView, KitchenView
from supperclub.games.recipe_for_disaster.rules.scoring import dishes_to_review


class Knowledge(Struct):
    held: dict[int, list[str]]
    """By seat: cards that are certainly in that hand."""
    perhaps_held: dict[int, list[str]]
    """Cards that went into a hand which has since discarded unseen."""
    orders: list[str | None]
    """The Order deck, top last."""
    orders_seen: list[str] = []
    dumpster: list[str] = []
    fridge_top: list[str] = []
    """Top first."""
    starter: int = 0
    playing: str = ""
    """The Special whose question is open."""


def sample_state(pack: KitchenPack, known: Knowledge, view: KitchenView, rng: Random) -> Kitchen:
    chance = Chance(rng)
    kitchen = Kitchen(
        GameConfig(pack, view.options),
        chefs=[_chef(seat, chef) for seat, chef in enumerate(view.chefs)],
        fridge=[],
        orders=_order_deck(pack, known, view, chance),
        market=view.market[:],
        order=view.order,
        old_orders=known.orders_seen[:-1],
        round=view.round,
        first=view.first,
        starter=known.starter,
        step=view.step,
        playing=known.playing,
        waiting=view.waiting_on[:],
        bell=view.bell,
        lineup=view.lineup[:],
        result=view.tie_break and view.tie_break.copy(),
        previous=view.previous_round and view.previous_round.copy(),
        winners=view.winners[:],
    )
    _deal_cards(kitchen, known, view, chance)
    for chef in kitchen.chefs:
        _guess_answers(kitchen, chef, view, chance)
    return kitchen


def _chef(seat: int, seen: ChefView) -> Chef:
    return Chef(
        seat,
        turnips=seen.turnips,
        strikes=seen.strikes,
        shut_down=seen.shut_down,
        had_turn=seen.had_turn,
        dish=None if seen.dish is None else seen.dish[:],
        card_points=None if seen.card_points is None else seen.card_points[:],
        pitch=seen.pitch,
        garnish=seen.garnish,
        garnish_pitch=seen.garnish_pitch,
    )


def _order_deck(
    pack: KitchenPack, known: Knowledge, view: KitchenView, chance: Chance
) -> list[str]:
    deck = known.orders[:]
    if view.order_choices:
        deck[-len(view.order_choices) :] = [choice.order for choice in view.order_choices[::-1]]
    placed = {*deck, *known.orders_seen}
    unseen = chance.shuffled([order for order in pack.recipes if order not in placed])
    return [order or unseen.pop() for order in deck]


def _deal_cards(kitchen: Kitchen, known: Knowledge, view: KitchenView, chance: Chance) -> None:
    pack = kitchen.config.pack
    top = known.fridge_top if view.fridge_top is None else view.fridge_top
    dumpster = known.dumpster if view.heap is None else view.heap
    if view.step == "over":
        # The last dishes are still on the table.
        dumpster = []
    hands = [
        view.hand if chef.seat == view.seat else known.held[chef.seat] for chef in kitchen.chefs
    ]
    placed = [*view.market, *top, *dumpster]
    for chef, hand in zip(kitchen.chefs, hands, strict=True):
        placed += [*hand, *(chef.dish or ()), *([chef.garnish] if chef.garnish else ())]
        chef.keep(hand, pack)
    unseen = [*pack.fridge_cards, *[TIMES_UP] * TIMES_UP_CARDS[len(hands)]]
    for card in placed:
        unseen.remove(card)
    chance.shuffle(unseen)
    _fill_hands(kitchen, known, view, unseen)
    # Filling hands passed over each Time's Up, which would leave them bunched at one end.
    chance.shuffle(unseen)
    kitchen.dumpster = dumpster + [unseen.pop() for _ in range(view.dumpster_size - len(dumpster))]
    kitchen.fridge = unseen + top[::-1]


def _fill_hands(kitchen: Kitchen, known: Knowledge, view: KitchenView, unseen: list[str]) -> None:
    """What a hand must hold comes first, then what it probably holds, then anything."""
    pack = kitchen.config.pack

    def room(chef: Chef) -> int:
        return view.chefs[chef.seat].hand_size - len(chef.ingredients) - len(chef.specials)

    def deal(chef: Chef, count: int, suits: Callable[[str], bool]) -> None:
        for _ in range(count):
            card = next(card for card in unseen if card != TIMES_UP and suits(card))
            unseen.remove(card)
            chef.keep([card], pack)

    for chef in kitchen.chefs:
        if chef.dish is not None and len(chef.dish) < DISH_SIZE:
            deal(chef, room(chef), pack.special_names.__contains__)
        elif view.step == "garnish" and view.turn == chef.seat and not chef.ingredients:
            deal(chef, 1, pack.group_of.__contains__)
    for chef in kitchen.chefs:
        for card in reversed(known.perhaps_held[chef.seat]):
            if card in unseen and room(chef):
                deal(chef, 1, card.__eq__)
    for chef in kitchen.chefs:
        deal(chef, room(chef), bool)


def _guess_answers(kitchen: Kitchen, chef: Chef, view: KitchenView, chance: Chance) -> None:
    if chef.seat == view.seat:
        chef.review = None if view.my_review is None else view.my_review[:]
        chef.vote = view.my_vote
    elif chef.seat not in view.waiting_on:
        if view.step == "review" and (rivals := dishes_to_review(kitchen, chef.seat)):
            chef.review = chance.shuffled(view.star_cards)[: len(rivals)]
        if view.step == "vote" and view.tie_break and chef.seat not in view.tie_break.tied:
            chef.vote = chance.choice(view.tie_break.tied)
