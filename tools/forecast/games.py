"""Games to learn from: all seats are `regular`, but one often tries something else."""

from random import Random
from typing import NamedTuple

import numpy as np
from msgspec import structs
from numpy.typing import NDArray

from supperclub.engine.chance import Chance
from supperclub.games.foodie_frenzy.bots.candidates import candidate_moves, evaluator_in, usual_move
from supperclub.games.foodie_frenzy.bots.features import Features
from supperclub.games.foodie_frenzy.bots.strategy import only_move
from supperclub.games.foodie_frenzy.cards.invented import invent_action
from supperclub.games.foodie_frenzy.model.pack import FrenzyPack
from supperclub.games.foodie_frenzy.model.state import FrenzyConfig, Turn
from supperclub.games.foodie_frenzy.plugin import PLUGIN
from supperclub.games.foodie_frenzy.rules.game import GAME

EXPLORING = 0.3
"""How often the exploring seat takes any move that is worth trying."""
GAMES_A_TABLE = 8

_HOUSE_RULES: dict[str, list[int | bool]] = {
    "upgrades": [False],
    "spare_slot": [True],
    "dishes": [12, 16, 32, 44],
    "starting_money": [0, 4, 14, 25],
    "starting_hand": [0, 1, 3],
    "money_draws": [0, 2, 2, 3],
    "action_draws": [0, 2, 2],
    "hand_limit": [1, 2, 7],
    "tray_size": [1, 2, 4, 5, 7],
    "toilet_slots": [1, 3],
    "market_size": [2, 3, 6, 8],
}
_INVENTED = [
    "you gain $3",
    "each rival pays you $1",
    "you gain 2 points",
    "the leader loses 2 points",
    "you gain 1 slot",
    "a rival misses a purchase",
    "you take a free dish",
    "you draw 2 cards, then you lose $2",
]


class Played(NamedTuple):
    rows: NDArray[np.float16]
    """The features at each question of a turn."""
    strayed: NDArray[np.bool_]
    """Whether an exploring move came between that row and the next."""
    outcome: NDArray[np.float32]
    """By seat, the share of the win and the lead over the average player, in average dishes."""


def table(seed: int) -> tuple[FrenzyConfig, int]:
    """Two in three are the usual game for four. The rest vary the players, options and cards."""
    rng, pack = Random(f"table {seed}"), PLUGIN.built_in_pack
    assert isinstance(pack, FrenzyPack)
    if seed % 3:
        return GAME.configure(pack, {}, 4), 4
    players = rng.choice([2, 2, 3, 3, 4, 5, 6])
    options = {
        name: rng.choice(among) for name, among in _HOUSE_RULES.items() if rng.random() < 0.1
    }
    return GAME.configure(
        _redesigned(pack, rng) if rng.random() < 0.5 else pack, options, players
    ), players


def _redesigned(pack: FrenzyPack, rng: Random) -> FrenzyPack:
    dollars, points = rng.uniform(0.6, 1.6), rng.choice([0.7, 1, 1, 2, 5])
    dishes = [
        structs.replace(
            dish,
            price=round(dish.price * dollars * rng.uniform(0.8, 1.2)),
            points=round(dish.points * points * rng.uniform(0.7, 1.3)),
        )
        for dish in pack.dishes
    ]
    actions = [
        structs.replace(card, copies=max(0, card.copies + rng.choice([-1, 0, 0, 1, 2])))
        for card in pack.actions
    ]
    actions += [invent_action(text, text).in_pack(2, text) for text in rng.sample(_INVENTED, 3)]
    return structs.replace(pack, dishes=tuple(dishes), actions=tuple(actions))


def play(config: FrenzyConfig, players: int, seed: int) -> Played:
    rng, explorer = Random(f"game {seed}"), seed % players
    chance = Chance(rng)
    game, _ = GAME.deal(config, players, chance)
    features, rows, strayed = Features(game), [], []
    while game.asked:
        if type(game.pending[-1]) is Turn:
            rows.append(features.of(game))
            strayed.append(False)
        seat, move = game.asked[0], usual_move(game)
        offers = GAME.offers(game, seat) if seat == explorer and rows else []
        if offers and not only_move(offers) and rng.random() < EXPLORING:
            usual = move
            move = rng.choice([*candidate_moves(evaluator_in(game, seat), offers)] or [usual])
            strayed[-1] |= move != usual
        GAME.apply(game, seat, move, chance)
    outcome = np.array(features.outcome(game), np.float32)
    return Played(np.array(rows, np.float32).astype(np.float16), np.array(strayed), outcome)
