"""What Foodie Frenzy's balance report counts."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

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
from supperclub.games.foodie_frenzy.analysis import restricted_bots
from supperclub.games.foodie_frenzy.model import events as ev
from supperclub.games.foodie_frenzy.model.pack import FrenzyPack
from supperclub.games.foodie_frenzy.model.state import STOP, TOILET

DISHES, ACTIONS, RISKS, MONEY = "Dishes", "Action cards", "Risks", "Money"

DREW, NEVER_DREW = luck_of_the_draw(
    "drew",
    "never drew",
    "An Action card counts once it is dealt or drawn, which is luck, whether or not it is played.",
)
DISH_EFFECT = effect_of(
    "dish",
    section=DISHES,
    getting="Getting it",
    beyond=", beyond what its price usually buys",
    fair=(-0.15, 0.08),
)
ACTION_EFFECT = effect_of("Action", section=ACTIONS, getting="Each copy drawn", fair=(-0.15, 0.15))
RISK_EFFECT = effect_of("Risk", section=RISKS, getting="Opening it", fair=(-0.15, 0.15))
BOUGHT = Measure(
    section=DISHES,
    title="How often each dish is bought",
    about="Of the games in which it reached the Market.",
    par="average",
    floor=Limit(
        at=0.25,
        headline="Hardly anyone buys {name}",
        detail="It sells in {value} of the games in which it is on sale {interval}."
        " The average dish sells in {par}.",
    ),
    all_clear="No dish is shown to be left on the shelf.",
)
PLAYS = Measure(
    section=ACTIONS,
    title="Action cards played in a game",
    about="By everyone, Stop! included, on average.",
    unit="number",
)
CANCELLED = Measure(
    section=ACTIONS, title="Plays that are stopped", about="By a Stop! that stands."
)
PLAYED = Measure(
    section=ACTIONS,
    title="How often each card is played",
    about="Of the times that it was dealt or drawn.",
    floor=Limit(
        at=0.1,
        headline="{name} is a dead card",
        detail="It is played only {value} of the times that it is drawn {interval}.",
    ),
    all_clear="No Action card is shown to sit unplayed.",
)
STOPPED = Measure(
    section=ACTIONS, title="How often each card is stopped", about="Of the times it was played."
)
RISKS_DRAWN = Measure(
    section=RISKS, title="Risks in a game", about="Drawn by anyone, on average.", unit="number"
)
RISKS_PASSED = Measure(
    section=RISKS, title="Risks passed on", about="By the player who drew them, unopened."
)
LEFT_OVER = Measure(
    section=MONEY,
    title="Money left over",
    about="In each player’s pocket at the end, on average.",
    unit="dollars",
    says="A player ends with {value} unspent.",
)
BOUGHT_NOTHING = Measure(
    section=MONEY, title="Turns with no purchase", about="For want of money, room or appetite."
)
LEFT_OVER_BY = Measure(
    section=MONEY,
    title="Money left over, by character",
    about="A character with much left over finds too little to buy.",
    unit="dollars",
    par="average",
)


def count(game: Finished, note: Note) -> None:
    began, ended = game.events[0], game.events[-1]
    assert isinstance(began, ev.GameBegan)
    assert isinstance(ended, ev.GameEnded)
    _count_dishes(game, note)
    _count_draws(game, note)
    _count_plays(game, note)
    _count_risks(game, note)
    for character, money in zip(began.characters, ended.money, strict=True):
        note(LEFT_OVER, "", money)
        note(LEFT_OVER_BY, character, money)
    kinds = Counter(map(type, game.events))
    note(BOUGHT_NOTHING, "", kinds[ev.TurnEnded], out_of=kinds[ev.TurnBegan])


def _count_dishes(game: Finished, note: Note) -> None:
    on_sale, bought = [], set()
    for event in game.events:
        match event:
            case ev.GameBegan(market=dishes) | ev.MarketCleared(new=dishes):
                on_sale += dishes
            case ev.MarketRefilled():
                on_sale.append(event.dish)
            case ev.DishBought():
                bought.add(event.dish)
    for dish in on_sale:
        note(BOUGHT, dish, dish in bought)


def _count_draws(game: Finished, note: Note) -> None:
    pack: FrenzyPack = game.config.pack
    draws = _draws(game)
    for card in dict.fromkeys(pack.action_pile):
        for drawn, won in zip(draws, game.wins, strict=True):
            note(DREW if card in drawn else NEVER_DREW, card, won)


def _count_plays(game: Finished, note: Note) -> None:
    played: Counter[str] = Counter()
    for event in game.events:
        if isinstance(event, ev.StopPlayed):
            played[event.card or STOP] += 1
        elif isinstance(event, ev.PlaySettled):
            played[event.play.card] += 1
            note(STOPPED, event.play.card, event.cancelled)
            note(CANCELLED, "", event.cancelled)
    note(PLAYS, "", played.total())
    for card, draws in Counter(card for drawn in _draws(game) for card in drawn).items():
        note(PLAYED, card, played[card], out_of=draws)


def _draws(game: Finished) -> list[list[str]]:
    """The Action cards that came to each seat."""
    draws: list[list[str]] = [[] for _ in game.wins]
    for event in game.events:
        if isinstance(event, ev.HandDealt) and event.cards:
            draws[event.seat] += event.cards
        elif isinstance(event, ev.CardDrawn) and event.card:
            draws[event.seat].append(event.card)
    return draws


def _count_risks(game: Finished, note: Note) -> None:
    story = [e for e in game.events if isinstance(e, ev.RiskDrawn | ev.RiskPassed | ev.RiskOpened)]
    note(RISKS_DRAWN, "", sum(isinstance(event, ev.RiskDrawn) for event in story))
    for earlier, event in pairwise(story):
        if isinstance(earlier, ev.RiskDrawn):
            note(RISKS_PASSED, "", isinstance(event, ev.RiskPassed))


def _dishes_got(game: Finished) -> Iterator[Holding]:
    """A character's own bonuses are set apart, so that a dish is not blamed for them."""
    pack: FrenzyPack = game.config.pack
    began = game.events[0]
    assert isinstance(began, ev.GameBegan)
    for seat, name, amount in _dishes_moved(game):
        dish, points = pack.dish[name], pack.appetite[began.characters[seat]].points[name]
        yield seat, dish.copy_of or name, amount
        if points != dish.points:
            yield seat, CONTROL, amount * (points - dish.points)


def _dishes_moved(game: Finished) -> Iterator[Holding]:
    for event in game.events:
        if type(event) is ev.DishBought or type(event) is ev.DishTaken:
            yield event.seat, event.dish, 1
        elif type(event) is ev.DishStolen:
            yield from [(event.seat, event.dish, 1), (event.target, event.dish, -1)]
        elif type(event) is ev.DishesExchanged:
            yield from [(event.seat, event.take, 1), (event.target, event.take, -1)]
            yield from [(event.target, event.give, 1), (event.seat, event.give, -1)]


def _actions_drawn(game: Finished) -> Iterator[Holding]:
    return ((seat, card, 1) for seat, cards in enumerate(_draws(game)) for card in cards)


def _risks_opened(game: Finished) -> Iterator[Holding]:
    return ((event.seat, event.card, 1) for event in game.events if type(event) is ev.RiskOpened)


def _describe_dish(pack: FrenzyPack, name: str) -> str:
    return f"It costs ${pack.dish[name].price} and scores {pack.dish[name].points}."


def _describe_action(pack: FrenzyPack, name: str) -> str:
    return f"It says: “{pack.action[name].text}”"


def _describe_risk(pack: FrenzyPack, name: str) -> str:
    return f"It says: “{pack.risk[name].explanation}”"


_RESTRICTIONS = Trial(
    RESTRICTED_PLAY,
    {
        TOILET: restricted_bots.NeverGrowsTray,
        STOP: restricted_bots.NeverStops,
        "Attacking a rival": restricted_bots.NeverAttacks,
        "Playing other Actions": restricted_bots.NeverPlaysOtherActions,
        "Opening a Risk": restricted_bots.NeverOpensRisks,
        "Passing a Risk": restricted_bots.NeverPassesRisks,
        "Swapping a dish": restricted_bots.NeverSwaps,
    },
    share=0.3,
    needs={
        TOILET: lambda config: any(
            restricted_bots.grows_tray(config.pack.action[card]) for card in config.pack.action_pile
        ),
        STOP: lambda config: not config.pack.stops.isdisjoint(config.pack.action_pile),
        "Opening a Risk": lambda config: bool(config.pack.risk_pile),
        "Passing a Risk": lambda config: bool(config.pack.risk_pile),
        "Swapping a dish": lambda config: config.options.upgrades,
    },
)


def scores_after(game: Finished, rounds: int) -> list[int]:
    holders: dict[str, int] = {}
    cherries: Counter[str] = Counter()
    for event in game.events:
        match event:
            case ev.GameBegan():
                appetites = [game.config.pack.appetite[name] for name in event.characters]
            case ev.RoundBegan() if event.round > rounds:
                break
            case ev.DishBought() | ev.DishTaken() | ev.DishStolen():
                holders[event.dish] = event.seat
            case ev.DishesExchanged():
                holders |= {event.give: event.target, event.take: event.seat}
            case ev.DishLost():
                del holders[event.dish]
            case ev.CherryPlaced():
                cherries[event.dish] += 1
    scores = [0] * len(appetites)
    for dish, seat in holders.items():
        scores[seat] += appetites[seat].points[dish] + cherries[dish]
    return scores


METRICS = Metrics(
    points="points",
    usual_games=1000,
    measures=[
        *(RESTRICTED_PLAY, DREW, NEVER_DREW, PLAYS, CANCELLED, ACTION_EFFECT, PLAYED, STOPPED),
        *(DISH_EFFECT, BOUGHT, RISKS_DRAWN, RISKS_PASSED, RISK_EFFECT),
        *(LEFT_OVER, BOUGHT_NOTHING, LEFT_OVER_BY),
    ],
    count=count,
    scores_after=scores_after,
    trials=[_RESTRICTIONS],
    effects=[
        CardEffect(DISH_EFFECT, _dishes_got, lambda pack: pack.price, _describe_dish),
        CardEffect(ACTION_EFFECT, _actions_drawn, describe=_describe_action),
        CardEffect(RISK_EFFECT, _risks_opened, describe=_describe_risk),
    ],
)
