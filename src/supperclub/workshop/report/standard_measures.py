"""The measures that every game has."""

from collections.abc import Sequence

from supperclub.bots.random_bot import RandomBot
from supperclub.games.base.metrics import Finished, Limit, Measure, Metrics, Note, Trial
from supperclub.games.base.plugin import GamePlugin
from supperclub.games.base.summary import Summary

FAIRNESS, COURSE = "Who wins", "How a game goes"

_PLACES = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
_AGAINST_PAR = "{value} of games {interval}, where par is {par}."

CHARACTERS = Measure(
    section=FAIRNESS,
    title="Win rate by character",
    about="The share of its games that each character won.",
    par="seat",
    floor=Limit(
        at=0.9,
        headline="{name} is too weak",
        doubt="{name} may be too weak",
        detail="{name} wins " + _AGAINST_PAR,
    ),
    ceiling=Limit(
        at=1.1,
        headline="{name} is too strong",
        doubt="{name} may be too strong",
        detail="{name} wins " + _AGAINST_PAR,
    ),
    unfair=True,
    row_by_row=True,
    all_clear="No character is shown to be too strong or too weak.",
)
TURN_ORDER = Measure(
    section=FAIRNESS,
    title="Win rate by turn order",
    about="Places are counted from the seat that starts the game.",
    par="seat",
    order="noted",
    floor=Limit(
        at=0.9,
        headline="{name} is a handicap",
        doubt="{name} may be a handicap",
        detail="That seat wins " + _AGAINST_PAR,
    ),
    ceiling=Limit(
        at=1.1,
        headline="{name} is an advantage",
        doubt="{name} may be an advantage",
        detail="That seat wins " + _AGAINST_PAR,
    ),
    unfair=True,
    all_clear="No place in the turn order is shown to be better or worse than the others.",
)
ROUNDS = Measure(
    section=COURSE,
    title="Rounds in a game",
    about="On average.",
    unit="number",
    says="A game lasts {value} rounds on average.",
)
MARGIN = Measure(
    section=COURSE,
    title="Winning margin",
    about="The winner’s average lead over the runner-up.",
    unit="number",
)
HALFWAY = Measure(
    section=COURSE,
    title="The halfway leader wins",
    about="Of the games in which one seat led after half of the rounds.",
    ceiling=Limit(
        at=0.8,
        headline="Games are settled early",
        detail="Whoever leads at halfway goes on to win {value} of games {interval}.",
    ),
    says="Whoever leads at halfway wins {value} of the time.",
)
LENGTHS = Measure(
    section=COURSE,
    title="Game length",
    about="The share of games that took each number of rounds.",
    order="spread",
)
MARGINS = Measure(
    section=COURSE,
    title="How close the finish is",
    about="The share of games won by each number of {points}. At 0, a tie-break was needed.",
    order="spread",
)
SKILL_TRIAL = Trial(
    Measure(
        section=COURSE,
        title="Skill against chance",
        about="The win rate of one regular bot among bots that move at random.",
        par="seat",
        floor=Limit(
            at=1.3,
            headline="Skill counts for little",
            detail="Among bots that move at random, a sensible one wins only " + _AGAINST_PAR,
        ),
        says="A sensible bot wins {value} of games among random ones, where luck would give {par}.",
    ),
    bots={"": "regular"},
    rivals="random",
)


def trials_of(plugin: GamePlugin) -> list[Trial]:
    """Skill cannot be measured in a game whose `regular` bot moves at random too."""
    skill = [] if plugin.bots["regular"] is RandomBot else [SKILL_TRIAL]
    return [*skill, *plugin.metrics.trials]


def measures_of(metrics: Metrics) -> list[Measure]:
    common = [CHARACTERS, TURN_ORDER, ROUNDS, MARGIN, HALFWAY, LENGTHS, MARGINS]
    return [*common, SKILL_TRIAL.measure, *metrics.measures]


def count_wins(game: Finished, summary: Summary, note: Note) -> None:
    players = len(game.wins)
    for place in range(players):
        note(TURN_ORDER, f"Going {_PLACES[place]}", game.wins[(summary.first + place) % players])
    for character, won in zip(summary.characters, game.wins, strict=False):
        note(CHARACTERS, character, won)


def count_course(game: Finished, summary: Summary, metrics: Metrics, note: Note) -> None:
    best, second, *_ = sorted(summary.scores, reverse=True)
    note(ROUNDS, "", summary.rounds)
    note(LENGTHS, str(summary.rounds), 1)
    note(MARGIN, "", best - second)
    note(MARGINS, str(best - second), 1)

    if metrics.scores_after and (halfway := summary.rounds // 2):
        leader = _sole_leader(metrics.scores_after(game, halfway))
        if leader is not None:
            note(HALFWAY, "", game.wins[leader])


def _sole_leader(scores: Sequence[int]) -> int | None:
    best = max(scores)
    return scores.index(best) if scores.count(best) == 1 else None
