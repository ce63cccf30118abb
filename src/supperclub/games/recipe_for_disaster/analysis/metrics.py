"""What Recipe for Disaster's balance report counts."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from supperclub.engine.events import Events
from supperclub.games.base.metrics import (
    CONTROL,
    RESTRICTED_PLAY,
    CardEffect,
    Finished,
    Holding,
    Limit,
    Measure,
    Metrics,
    Note,
    Trial,
    effect_of,
    luck_of_the_draw,
)
from supperclub.games.recipe_for_disaster.analysis.restricted_bots import (
    AlwaysDives,
    NeverChecksFridge,
    NeverDives,
    NeverPlaysSpecials,
    NeverRings,
    NeverShops,
)
from supperclub.games.recipe_for_disaster.model import events as ev
from supperclub.games.recipe_for_disaster.model.pack import KitchenPack
from supperclub.games.recipe_for_disaster.model.results import RoundResult

ROUNDS, DIVING, ORDERS, INGREDIENTS = "Rounds", "Diving", "Orders", "Ingredients"
SPECIALS = "Special cards"

DEALT, NOT_DEALT = luck_of_the_draw(
    "were dealt",
    "were not dealt",
    "Only starting hands count: how many cards a chef draws later depends on how they play.",
)
PERFECT = Measure(
    section=ROUNDS,
    title="Perfect dishes",
    about="Of all the dishes that were presented.",
    ceiling=Limit(
        at=0.4,
        headline="Perfect dishes come too easily",
        detail="{value} of dishes are perfect {interval}, which leaves a pitch little to explain.",
    ),
    says="{value} of dishes are perfect.",
)
TIES = Measure(
    section=ROUNDS,
    title="Rounds that end in a tie",
    about="They go to a garnish and a vote.",
    says="{value} of rounds end in a tie.",
)
TURNS = Measure(
    section=ROUNDS,
    title="Turns in a round",
    about="For each chef, on average.",
    unit="number",
)
ENDINGS = Measure(section=ROUNDS, title="What ends a round", about="The share of all rounds.")
SPECIAL_EFFECT = effect_of(
    "Special",
    section=SPECIALS,
    getting="Each copy dealt in place of an ingredient",
    fair=(-0.1, 0.1),
)
SPECIALS_PLAYED = Measure(
    section=SPECIALS,
    title="How often each Special is played",
    about="Of the times that it was dealt or drawn.",
)
SPECIALS_WORTH = Measure(
    section=SPECIALS,
    title="Rounds won after playing each Special",
    about="Chefs choose when to play one, so this reflects their hands as well as the card.",
    par="seat",
)
ALWAYS_DIVING = Measure(
    section=DIVING,
    title="Whether diving always pays",
    about="An experiment: the win rate of one chef who dives on every turn, among regular bots, who"
    " dive when it seems worth the risk.",
    par="seat",
    ceiling=Limit(
        at=1.1,
        headline="Always diving beats sensible play",
        detail="That habit wins {value} of games {interval}, where par is {par}.",
    ),
    says="Always diving wins {value} of games {interval} against chefs who weigh it up.",
)
BY_DIVES = Measure(
    section=DIVING,
    title="Rounds won, by dives in that round",
    about="Chefs choose when to dive, so this reflects their hands as well as their dives.",
    par="seat",
    order="name",
)
DIFFICULTY = Measure(
    section=ORDERS,
    title="How well each order is cooked",
    about="The average dish points, before reviews. The hardest orders are at the bottom.",
    unit="number",
    par="average",
    floor=Limit(
        at=0.85,
        headline="{name} is much harder than other orders",
        detail="Its dishes score {value} points {interval}. The average is {par}.",
    ),
    ceiling=Limit(
        at=1.15,
        headline="{name} is much easier than other orders",
        detail="Its dishes score {value} points {interval}. The average is {par}.",
    ),
    all_clear="No order is shown to be much harder or easier than the rest.",
)
PERFECT_BY = Measure(
    section=ORDERS,
    title="Perfect dishes, by order",
    about="Of the dishes that were presented for it.",
    par="average",
)
DEMAND = Measure(
    section=INGREDIENTS,
    title="Demand for each ingredient",
    about="How many times in a game a chef picks it from the Market or the Dumpster.",
    unit="number",
    par="average",
)
PLATED = Measure(
    section=INGREDIENTS,
    title="How often each ingredient is cooked",
    about="Of the times that it came into a hand.",
    par="average",
    floor=Limit(
        at=0.5,
        headline="Chefs have little use for {name}",
        detail="It reaches a plate {value} of the times that it is held {interval}."
        " The average is {par}.",
    ),
    all_clear="No ingredient is shown to be of little use.",
)

_DIVES = ("0 dives", "1 dive", "2 dives", "3 or more dives")


def count(game: Finished, note: Note) -> None:
    _count_hands(game, note)
    _count_ingredients(game, note)
    _count_specials(game, note)
    for events, result in _rounds(game):
        _count_prep(events, len(game.wins), note)
        _count_dives(events, result, len(game.wins), note)
        note(TIES, "", bool(result.tied))
        for dish in result.dishes:
            note(DIFFICULTY, result.order, dish.dish_points)
            note(PERFECT_BY, result.order, dish.perfect)
            note(PERFECT, "", dish.perfect)


def _rounds(game: Finished) -> Iterator[tuple[Events, RoundResult]]:
    start = 0
    for end, event in enumerate(game.events):
        if isinstance(event, ev.RoundEnded):
            yield game.events[start:end], event.result
            start = end


def _count_hands(game: Finished, note: Note) -> None:
    cards = dict.fromkeys(game.config.pack.fridge_cards)
    for event in game.events:
        if isinstance(event, ev.Drew) and event.reason == "deal":
            for card in cards:
                dealt = card in (event.cards or ())
                note(DEALT if dealt else NOT_DEALT, card, game.wins[event.seat])


def _count_specials(game: Finished, note: Note) -> None:
    drawn = Counter(card for e in game.events if isinstance(e, ev.Drew) for card in e.cards or ())
    played = Counter[str]()
    for events, result in _rounds(game):
        for event in events:
            if isinstance(event, ev.PlayedSpecial):
                played[event.card] += 1
                note(SPECIALS_WORTH, event.card, event.seat == result.winner)
    for special in game.config.pack.specials:
        if draws := drawn[special.name]:
            note(SPECIALS_PLAYED, special.name, played[special.name], out_of=draws)


def _count_ingredients(game: Finished, note: Note) -> None:
    pack: KitchenPack = game.config.pack
    drawn, picked, plated = Counter[str](), Counter[str](), Counter[str]()
    for event in game.events:
        match event:
            case ev.Drew():
                drawn.update(event.cards)
            case ev.WentToMarket(take=card) | ev.Salvaged(card=card):
                picked[card] += 1
            case ev.Presented():
                plated.update(event.cards)
    for name in pack.ingredient_named:
        note(DEMAND, name, picked[name])
        note(PLATED, name, plated[name], out_of=drawn[name] + picked[name])


def _count_prep(events: Events, players: int, note: Note) -> None:
    bell = next((event for event in events if isinstance(event, ev.BellRang)), None)
    note(ENDINGS, "A chef rings the bell", bell is not None and not bell.times_up)
    note(ENDINGS, "Time’s Up is drawn", bell is not None and bell.times_up)
    note(ENDINGS, "All are shut down", bell is None)
    actions = ev.CheckedFridge, ev.WentToMarket, ev.Dived, ev.PlayedSpecial, ev.Passed
    turns = sum(isinstance(event, actions) for event in events)
    note(TURNS, "", turns + (bell is not None and not bell.times_up), out_of=players)


def _count_dives(events: Events, result: RoundResult, players: int, note: Note) -> None:
    dives = Counter(event.seat for event in events if isinstance(event, ev.Dived))
    for seat in range(players):
        note(BY_DIVES, _DIVES[min(dives[seat], len(_DIVES) - 1)], seat == result.winner)


def _specials_dealt(game: Finished) -> Iterator[Holding]:
    """At the start and at each restock. What a chef draws in between depends on how they play."""
    specials = {special.name for special in game.config.pack.specials}
    for event in game.events:
        if type(event) is ev.Drew and event.reason in ("deal", "restock"):
            yield event.seat, CONTROL, event.count
            yield from ((event.seat, card, 1) for card in event.cards or () if card in specials)


def _describe_special(pack: KitchenPack, name: str) -> str:
    return f"It says: “{pack.special[name].text}”" if pack.special[name] in pack.special.own else ""


_RESTRICTIONS = Trial(
    RESTRICTED_PLAY,
    {
        DIVING: NeverDives,
        "Going to the Market": NeverShops,
        "Checking the Fridge": NeverChecksFridge,
        "Playing Specials": NeverPlaysSpecials,
        "Ringing the bell": NeverRings,
    },
    needs={
        "Going to the Market": lambda config: config.options.market_size > 0,
        "Playing Specials": lambda config: any(each.copies for each in config.pack.specials),
    },
)


def scores_after(game: Finished, rounds: int) -> list[int]:
    turnips = [0] * len(game.wins)
    for _, result in islice(_rounds(game), rounds):
        for dish in result.dishes:
            turnips[dish.seat] += dish.turnips
    return turnips


METRICS = Metrics(
    points="Golden Turnips",
    usual_games=500,
    measures=[
        *(RESTRICTED_PLAY, PERFECT, TIES, TURNS, ENDINGS, ALWAYS_DIVING, BY_DIVES),
        *(SPECIAL_EFFECT, SPECIALS_PLAYED, SPECIALS_WORTH),
        *(DIFFICULTY, PERFECT_BY, DEMAND, PLATED, DEALT, NOT_DEALT),
    ],
    count=count,
    scores_after=scores_after,
    trials=[_RESTRICTIONS, Trial(ALWAYS_DIVING, {"": AlwaysDives})],
    effects=[CardEffect(SPECIAL_EFFECT, _specials_dealt, describe=_describe_special)],
)
