"""Drawing from the Fridge, and remaking it when it runs out."""

from supperclub.engine.chance import Chance
from supperclub.engine.events import Events
from supperclub.games.recipe_for_disaster.model import events as ev
from supperclub.games.recipe_for_disaster.model.pack import TIMES_UP
from supperclub.games.recipe_for_disaster.model.state import Chef, Kitchen

_NOTHING = frozenset[str]()
_NOT_FOR_A_HAND = frozenset({TIMES_UP})


def draw_in_prep(kitchen: Kitchen, chef: Chef, reason: ev.DrawReason, chance: Chance) -> Events:
    """Before the bell, a Time's Up rings it."""
    if kitchen.bell is not None:
        return draw(kitchen, chef, 1, reason, chance)
    events: Events = []
    card = _take_top(kitchen, _NOTHING, chance, events)
    if card == TIMES_UP:
        kitchen.bell = chef.seat
        kitchen.dumpster.append(card)
        return [*events, ev.BellRang(chef.seat, True), *draw(kitchen, chef, 1, "times_up", chance)]
    if card is None:
        return [*events, ev.Drew(chef.seat, reason, 0, [])]
    chef.keep([card], kitchen.config.pack)
    return [*events, ev.Drew(chef.seat, reason, 1, [card])]


def draw(kitchen: Kitchen, chef: Chef, count: int, reason: ev.DrawReason, chance: Chance) -> Events:
    """At any other moment, a Time's Up goes back."""
    events: Events = []
    cards = _take_several(kitchen, count, _NOT_FOR_A_HAND, chance, events)
    chef.keep(cards, kitchen.config.pack)
    events.append(ev.Drew(chef.seat, reason, len(cards), cards))
    return events


def fill_market(kitchen: Kitchen, chance: Chance) -> Events:
    events: Events = []
    gaps = kitchen.config.options.market_size - len(kitchen.market)
    if cards := _take_several(kitchen, gaps, kitchen.config.pack.special_names, chance, events):
        kitchen.market += cards
        events.append(ev.MarketRefilled(cards))
    return events


def remake(kitchen: Kitchen, chance: Chance) -> ev.FridgeRemade:
    kitchen.fridge += kitchen.dumpster
    chance.shuffle(kitchen.fridge)
    start_dumpster(kitchen, min(kitchen.config.options.dumpster_start, len(kitchen.fridge) // 2))
    return ev.FridgeRemade(len(kitchen.fridge), len(kitchen.dumpster))


def start_dumpster(kitchen: Kitchen, count: int) -> None:
    kitchen.dumpster = [kitchen.fridge.pop() for _ in range(count)]


def top_cards(kitchen: Kitchen) -> list[str]:
    """What Cook the Books! shows, top first."""
    return kitchen.fridge[: -kitchen.config.options.peek_cards - 1 : -1]


def times_up_warning(kitchen: Kitchen) -> str:
    """What `draw_in_prep` would do with a Time's Up on top."""
    if kitchen.bell is None:
        return f"{TIMES_UP} on top rings the bell, and you draw again."
    return (
        f"The bell has rung, so {TIMES_UP} on top gets the whole Fridge shuffled before you draw."
    )


def _take_several(
    kitchen: Kitchen, count: int, unwanted: frozenset[str], chance: Chance, events: Events
) -> list[str]:
    top = kitchen.fridge[: -count - 1 : -1]
    if len(top) == count and unwanted.isdisjoint(top):
        del kitchen.fridge[len(kitchen.fridge) - count :]
        return top
    return [card for _ in range(count) if (card := _take_top(kitchen, unwanted, chance, events))]


def _take_top(
    kitchen: Kitchen, unwanted: frozenset[str], chance: Chance, events: Events
) -> str | None:
    """The first card that can be kept. An unwanted one is shuffled back, and nobody is told."""
    fridge = kitchen.fridge
    if fridge and fridge[-1] not in unwanted:
        return fridge.pop()
    if unwanted.issuperset(fridge):
        events.append(remake(kitchen, chance))
        if unwanted.issuperset(fridge):
            return None
    while fridge[-1] in unwanted:
        chance.shuffle(fridge)
    return fridge.pop()
