"""The observers that count a report's games."""

from typing import Self

from supperclub.games.base.metrics import Finished, Measure
from supperclub.games.registry import find_plugin
from supperclub.workshop.report import standard_measures
from supperclub.workshop.report.running_totals import GameTotals, Outcome, RunTotals, Sample
from supperclub.workshop.simulation.playout import PlayedGame
from supperclub.workshop.simulation.tally import Tally


class ReportObserver:
    def __init__(self) -> None:
        self.tally = Tally()
        self.totals = RunTotals()
        self.sample = Sample()

    def watch(self, game: PlayedGame) -> None:
        wins = [(seat in game.winners) / len(game.winners) for seat in range(len(game.bots))]
        game_totals = GameTotals()
        self.note_measures(game_totals, game, wins)
        self.totals.add_game(game_totals)
        self.tally.watch(game)

    def note_measures(self, game_totals: GameTotals, game: PlayedGame, wins: list[float]) -> None:
        raise NotImplementedError

    def merge(self, later: Self) -> None:
        self.tally.merge(later.tally)
        self.totals.merge(later.totals)
        self.sample.merge(later.sample)


class FairnessObserver(ReportObserver):
    """Who wins, and with which cards."""

    def __init__(self, game: str) -> None:
        super().__init__()
        self._game = game

    def note_measures(self, game_totals: GameTotals, game: PlayedGame, wins: list[float]) -> None:
        metrics, summary = find_plugin(self._game).metrics, game.summary
        finished = Finished(game.config, game.events, wins)
        standard_measures.count_wins(finished, summary, game_totals.note)
        holdings = {each.measure.title: [*each.holdings(finished)] for each in metrics.effects}
        self.sample.add_game(Outcome([*summary.scores], wins, [*summary.characters], holdings))


class MetricsObserver(FairnessObserver):
    """Every measure of a game, but for its trials."""

    def note_measures(self, game_totals: GameTotals, game: PlayedGame, wins: list[float]) -> None:
        super().note_measures(game_totals, game, wins)
        metrics = find_plugin(self._game).metrics
        finished = Finished(game.config, game.events, wins)
        standard_measures.count_course(finished, game.summary, metrics, game_totals.note)
        metrics.count(finished, game_totals.note)


class TrialObserver(ReportObserver):
    """The wins of the one seat that differs from its rivals."""

    def __init__(self, measure: Measure, row: str, rivals: str) -> None:
        super().__init__()
        self._measure = measure
        self._row = row
        self._rivals = rivals

    def note_measures(self, game_totals: GameTotals, game: PlayedGame, wins: list[float]) -> None:
        for bot, won in zip(game.bots, wins, strict=True):
            if bot != self._rivals:
                game_totals.note(self._measure, self._row, won)
