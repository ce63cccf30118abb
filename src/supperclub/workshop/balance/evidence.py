"""The batches of games that a search has played, and the figures that they give."""

from collections.abc import Sequence
from math import log, sqrt

from msgspec import Struct, structs

from supperclub.games.base.metrics import Measure
from supperclub.workshop.balance.candidates import Edits
from supperclub.workshop.report import estimates
from supperclub.workshop.report.card_effects import Lift, lifts, wins_a_point
from supperclub.workshop.report.estimates import Estimate
from supperclub.workshop.report.experiment import Variant
from supperclub.workshop.report.measurements import ALPHA, sums_of
from supperclub.workshop.report.running_totals import Sums
from supperclub.workshop.report.standard_measures import CHARACTERS


class Batch(Struct, frozen=True):
    edits: Edits
    games: int
    wins: dict[str, Sums]
    """By character."""
    lifts: dict[str, Lift]
    """By card."""
    measures: dict[str, Measure]
    """That of each card in `lifts`."""
    wins_a_point: float
    players: int

    def estimate(self, card: str) -> Estimate | None:
        """With a 95% interval. None for a card that these games say nothing of."""
        if card in self.wins:
            return estimates.share(self.wins[card], ALPHA)
        return self.lifts[card].estimate(ALPHA) if card in self.lifts else None

    def strength(self, character: str, par: float) -> tuple[float, float]:
        """Its log odds of winning, with their error, on a scale that near par is a share of the
        wins. Unlike the share itself, that keeps growing with the character's lead."""
        sums = self.wins[character]
        won, lost, scale = sums.value + 0.5, sums.out_of - sums.value + 0.5, par * (1 - par)
        return scale * log(won / lost * (1 - par) / par), scale * sqrt(1 / won + 1 / lost)


def batch_of(edits: Edits, variant: Variant) -> Batch:
    games, pack = variant.sample.outcomes(), variant.plan.configure().pack
    found = [
        (card, lift, effect.measure)
        for effect in variant.plan.plugin.metrics.effects
        for card, lift in lifts(games, effect, pack).items()
    ]
    return Batch(
        edits,
        variant.tally.games,
        sums_of(variant, CHARACTERS),
        {card: lift for card, lift, _ in found},
        {card: measure for card, _, measure in found},
        wins_a_point(games),
        len(variant.plan.bots),
    )


def pooled(batches: Sequence[Batch]) -> Batch:
    """Of batches that were played with the same edits."""
    wins: dict[str, Sums] = {}
    for batch in batches:
        for character, sums in batch.wins.items():
            wins.setdefault(character, Sums()).merge(sums)
    measures = {card: measure for batch in batches for card, measure in batch.measures.items()}
    together = {
        card: pooled_lift([batch.lifts[card] for batch in batches if card in batch.lifts])
        for card in measures
    }
    games = sum(batch.games for batch in batches)
    return structs.replace(batches[0], games=games, wins=wins, lifts=together, measures=measures)


def pooled_lift(parts: Sequence[Lift]) -> Lift:
    games = sum(part.games for part in parts)
    value = sum(part.value * part.games for part in parts) / games
    return Lift(value, sqrt(sum((part.error * part.games) ** 2 for part in parts)) / games, games)
