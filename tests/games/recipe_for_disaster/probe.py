"""What the conformance suite needs to know of this game's state."""

from collections import Counter

from supperclub.games.recipe_for_disaster.rules.scoring import star_cards


def cards(kitchen):
    """Every card, wherever it is."""
    found = Counter(kitchen.fridge + kitchen.dumpster + kitchen.market)
    found.update([kitchen.order, *kitchen.orders, *kitchen.old_orders])
    for chef in kitchen.chefs:
        found.update(chef.ingredients + chef.specials + (chef.dish or []))
        found.update([chef.garnish] if chef.garnish else [])
    return found


def reshuffle_unknown(kitchen, seat, rng):
    """Changes all that the seat cannot know, and nothing that it can."""
    shown = kitchen.step if kitchen.waiting == [seat] else None
    rivals = [chef for chef in kitchen.chefs if chef.seat != seat]
    _redeal(kitchen, rivals, shown, rng)
    _shuffle_all_but_top(kitchen.orders, 2 if shown == "choose_order" else 0, rng)
    for chef in rivals:
        if chef.review is not None:
            chef.review = rng.sample(star_cards(len(kitchen.chefs)), len(chef.review))
        if chef.vote is not None and kitchen.result:
            chef.vote = rng.choice(kitchen.result.tied)


def _redeal(kitchen, rivals, shown, rng):
    peeked = kitchen.config.options.peek_cards if shown == "stack_fridge" else 0
    unseen = max(len(kitchen.fridge) - peeked, 0)
    dumpster = [] if shown == "dive" else kitchen.dumpster
    pool = kitchen.fridge[:unseen] + dumpster
    for chef in rivals:
        pool += chef.ingredients + chef.specials
    rng.shuffle(pool)
    for chef in rivals:
        size = len(chef.ingredients + chef.specials)
        chef.ingredients, chef.specials = [], []
        for _ in range(size):
            chef.keep([pool.pop()], kitchen.config.pack)
    kitchen.fridge[:unseen], dumpster[:] = pool[:unseen], pool[unseen:]


def _shuffle_all_but_top(deck, top, rng):
    under = max(len(deck) - top, 0)
    deck[:under] = rng.sample(deck[:under], under)
