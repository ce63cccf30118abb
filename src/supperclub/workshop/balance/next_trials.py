"""The edits to play next: those that the games so far suggest are the fewest that will do."""

from collections.abc import Sequence
from statistics import median

from scipy import stats

from supperclub.games.base.metrics import Measure
from supperclub.games.base.tuning import Edit
from supperclub.workshop.balance.candidates import Candidates, Edits, cells_in, removes
from supperclub.workshop.balance.choice import Option, choose_one, choose_together
from supperclub.workshop.balance.evidence import Batch, pooled_lift
from supperclub.workshop.balance.surrogate_model import Model, Point, Reading
from supperclub.workshop.report.measurements import ALPHA, FEWEST_GAMES

_CHARACTERS_AIM = 0.1
"""As a share of par. That is half of what counts as in line, which leaves room for luck."""
_IF_ESTABLISHED = 0.035
"""A character may be this much further out as it was given, or as it is being played."""
_CARDS_AIM = 0.6
"""As a share of what the report lets a card get away with."""
_SURE = 0.3
"""A character is known well enough once its standard deviation is this share of the aim."""
_BENEFIT, _BENEFIT_IF_ESTABLISHED = 0.3, 1.0
"""Of the doubt, in standard deviations beyond that."""
_MOST_CHARACTERS = 12
"""At a time, those furthest out of line."""


def suspects(batches: Sequence[Batch]) -> dict[str, Measure]:
    """The cards that were out of line as given, the worst first. As in a report, that takes a
    figure past the limit, and more of a gap than luck would give any card."""
    measures = {card: each for batch in batches for card, each in batch.measures.items()}
    sure = float(stats.norm.isf(ALPHA / 2 / max(1, len(measures))))
    found = {}
    for card, measure in measures.items():
        parts = [each.lifts[card] for each in batches if card in each.lifts.keys() - each.edits]
        if parts and (lift := pooled_lift(parts)).games >= FEWEST_GAMES:
            limit = measure.limit_passed(lift.value, 0, batches[0].players)
            if limit and abs(lift.value) > sure * lift.error:
                found[card] = lift.value / limit.at
    return {card: measures[card] for card in sorted(found, key=lambda card: -found[card])}


class Proposer:
    def __init__(self, candidates: Candidates, par: float, most_cells: int) -> None:
        self._candidates, self._par, self._most_cells = candidates, par, most_cells

    def propose(self, batches: Sequence[Batch]) -> Edits:
        """Cards come first, since what a character is worth depends on them."""
        edits: dict[str, Edit] = {}
        for card, measure in suspects(batches).items():
            spare = self._most_cells - cells_in(edits)
            if edit := self._for_card(card, measure, batches, spare):
                edits[card] = edit
        return edits | self._for_characters(batches, edits)

    def _for_card(self, card: str, measure: Measure, batches: Sequence[Batch], spare: int) -> Edit:
        rate, current = batches[0].wins_a_point, batches[-1].edits.get(card, ())
        readings = [
            Reading(self._point(card, batch.edits, rate), number, *batch.lifts[card][:2])
            for number, batch in enumerate(batches)
            if card in batch.lifts
        ]
        guesses = self._candidates.guesses(card, current, {})
        points = [Point(card, edit, rate * guesses[edit]) for edit in guesses if len(edit) <= spare]
        values, spreads = Model(readings, relative=False).predict(points)
        options = [
            Option(edit, 0, 0, edit == current)
            if removes(edit)
            else Option(edit, value, spread / 4, edit == current)
            for (_, edit, _), value, spread in zip(points, values, spreads, strict=True)
        ]
        return choose_one(options, _CARDS_AIM * measure.bounds(0, batches[0].players)[1])

    def _for_characters(self, batches: Sequence[Batch], card_edits: Edits) -> dict[str, Edit]:
        characters = dict.fromkeys(name for batch in batches for name in batch.wins)
        if len(characters) < 2:
            return {}
        # What one character gains the rest lose, which widens the gap between them.
        rate = batches[0].wins_a_point * len(characters) / (len(characters) - 1)
        level = median(self._candidates.guess(name, {}) for name in characters)
        model, last = self._characters_model(batches, rate, level), batches[-1].edits
        edits = {**card_edits, **{name: last[name] for name in characters if name in last}}
        field = [self._point(name, edits, rate, level) for name in characters]
        options, open_to_change = {}, _furthest_out(model, field)
        for now in field:
            points = [now]
            if now in open_to_change:
                guesses = self._candidates.guesses(now.card, now.edit, card_edits)
                points = [Point(now.card, edit, rate * (guesses[edit] - level)) for edit in guesses]
            options[now.card] = self._options(model, points, field)
        spare = self._most_cells - cells_in(card_edits)
        return choose_together(options, _CHARACTERS_AIM * self._par, spare)

    def _characters_model(self, batches: Sequence[Batch], rate: float, level: float) -> Model:
        readings = [
            Reading(
                self._point(name, batch.edits, rate, level),
                at,
                *batch.strength(name, self._par),
                is_stale=batch.edits != batches[-1].edits,
            )
            for at, batch in enumerate(batches)
            for name in batch.wins
        ]
        return Model(readings, relative=True)

    def _options(self, model: Model, points: list[Point], field: list[Point]) -> list[Option]:
        """Each edit has the benefit of the doubt, so that small ones are tried before large ones.
        The card as it was given, and as it is being played, have more of it."""
        options, sure = [], _SURE * _CHARACTERS_AIM * self._par
        for point, value, spread in zip(points, *model.predict(points, field), strict=True):
            is_current = any(each[:2] == point[:2] for each in field)
            unsure = max(0, spread - sure)
            leeway = _BENEFIT * unsure
            if is_current or not point.edit:
                leeway = _BENEFIT_IF_ESTABLISHED * unsure + _IF_ESTABLISHED * self._par
            options.append(Option(point.edit, value, -leeway, is_current))
        return options

    def _point(self, card: str, edits: Edits, rate: float, level: float = 0) -> Point:
        return Point(
            card, edits.get(card, ()), rate * (self._candidates.guess(card, edits) - level)
        )


def _furthest_out(model: Model, field: list[Point]) -> list[Point]:
    """With all that have been edited already."""
    values = dict(zip(field, model.predict(field)[0], strict=True))
    middle = median(values.values())
    furthest = sorted(field, key=lambda point: -abs(values[point] - middle))[:_MOST_CHARACTERS]
    return [point for point in field if point.edit or point in furthest]
