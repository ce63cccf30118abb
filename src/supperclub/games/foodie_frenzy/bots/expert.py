"""The strong opponent. It tries its moves in imagined games, and forecasts who would win them."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from random import Random

from supperclub.engine.chance import Chance
from supperclub.engine.events import Event
from supperclub.engine.moves import Move
from supperclub.engine.prompts import Prompt
from supperclub.games.foodie_frenzy.bots import strategy
from supperclub.games.foodie_frenzy.bots.candidates import MOST_MOVES, candidate_moves, usual_move
from supperclub.games.foodie_frenzy.bots.hand_reading import HandReader
from supperclub.games.foodie_frenzy.bots.memory import FrenzyMemory
from supperclub.games.foodie_frenzy.bots.move_elimination import Stage, best_by_elimination
from supperclub.games.foodie_frenzy.bots.regular import Regular
from supperclub.games.foodie_frenzy.bots.situation import Situation
from supperclub.games.foodie_frenzy.model.moves import Discard
from supperclub.games.foodie_frenzy.model.pack import FrenzyPack
from supperclub.games.foodie_frenzy.model.state import Frenzy, Turn
from supperclub.games.foodie_frenzy.model.view import FrenzyView
from supperclub.games.foodie_frenzy.rules import apply_move

World = tuple[Frenzy, float]
"""A game, and the seed of its luck to come."""

_WORLDS_A_STAGE = 4
_WORK_TO_JUDGE = 4
"""Copying a world and forecasting it take about as long as this many moves."""


class Expert(Regular):
    thinks_hard = reads_events = True
    budget = 1800
    """The imagined moves that it may play to choose a card, and again to choose anything else."""

    def __init__(self, pack: FrenzyPack, seat: int, rng: Random) -> None:
        # It brings in numpy, which `import supperclub` should not pay for.
        from supperclub.games.foodie_frenzy.bots.win_forecast import Forecast

        super().__init__(pack, seat, rng)
        self._seat, self._rng = seat, rng
        self._memory, self._reader = FrenzyMemory(pack, seat), HandReader(pack)
        self._forecast = Forecast(seat)

    def choose(self, view: FrenzyView | Situation, prompt: Prompt, events: Sequence[Event]) -> Move:
        assert isinstance(view, FrenzyView)
        self._memory.learn(events)
        self._reader.learn(events)
        evaluator, rng = self.evaluator_for(view), self._rng
        worlds = ((game, rng.random()) for game in self._memory.worlds(view, rng, self._odds))
        cards = [offer for offer in prompt.offers if self.pack.action.offered(offer)]
        others = [offer for offer in prompt.offers if offer not in cards]
        usual = strategy.only_move(others) or strategy.best_move(evaluator, others)
        if type(usual) is Discard and self._any_invented(strategy.names(others[0], "cards")):
            return usual
        if cards:
            # Each card is followed by `regular`'s purchase, so that is what it is compared with.
            first = strategy.best_move(evaluator, prompt.offers)
            best = self._best([first, usual, *candidate_moves(evaluator, cards)], worlds)
            if best != usual:
                return best
        return self._best([usual, *candidate_moves(evaluator, others)], worlds)

    def _any_invented(self, cards: list[str]) -> bool:
        """The forecast cannot tell one such card in a hand from another, where `regular` can."""
        return not all(self.pack.action[card].printed_name for card in cards)

    def _odds(self, seat: int, newer: int, card: str) -> float:
        reader = self._reader
        return self._forecast.holding[reader.history(seat, newer)][reader.sort(seat, card)]

    def _best(self, moves: list[Move], worlds: Iterator[World]) -> Move:
        different = [move for place, move in enumerate(moves) if move not in moves[:place]]
        return best_by_elimination(
            different[:MOST_MOVES], partial(self._try_out, worlds), self.budget
        )

    def _try_out(self, worlds: Iterator[World], moves: list[Move]) -> Stage:
        games, work = [], 0
        for world in islice(worlds, _WORLDS_A_STAGE):
            for move in moves:
                game, steps = self._play_on(world, move)
                games.append(game)
                work += _WORK_TO_JUDGE + steps
            if work > self.budget:  # A designer's cards can make one turn very long.
                break
        worths = self._forecast.worths(games)
        return [worths[place :: len(moves)] for place in range(len(moves))], work

    def _play_on(self, world: World, move: Move) -> tuple[Frenzy, int]:
        """With `regular` in every seat: past its own turn to the next that the forecast can judge,
        or in the last round to the end. Counts the moves."""
        game, chance = world[0].copy(), Chance(Random(world[1]))
        own_turn = game.turn if type(game.pending[-1]) is Turn else None
        to_the_end, steps = game.last_round, 1
        apply_move.apply(game, self._seat, move, chance)
        while game.asked and (
            to_the_end or game.turn == own_turn or type(game.pending[-1]) is not Turn
        ):
            apply_move.apply(game, game.asked[0], usual_move(game), chance)
            steps += 1
        return game, steps
