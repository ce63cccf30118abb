"""What the search keeps, of figures that are given to it with no game played."""

from supperclub.games.foodie_frenzy.analysis.metrics import ACTION_EFFECT
from supperclub.workshop.balance import search
from supperclub.workshop.balance.locks import Locks
from supperclub.workshop.report.card_effects import Lift
from tests.workshop.balance.test_next_trials import SPOILT, batch
from tests.workshop.report.experiments import FRENZY, plan


def test_a_fix_is_kept_though_a_card_that_cannot_change_then_counts_for_more(monkeypatch):
    def figures(edits, _):
        rates, lift = ([0.25] * 4, 0.6) if edits else ([0.55, 0.15, 0.15, 0.15], 0.1)
        hungry = Lift(lift, 0.01, 500)
        return batch(rates, edits=edits, measure=ACTION_EFFECT, Still_Hungry=hungry)

    monkeypatch.setattr(search.Games, "play", lambda *_: None)
    monkeypatch.setattr(search, "batch_of", figures)
    games = search.Games(plan(FRENZY, 1, pack=SPOILT), 1, lambda *_: None)
    found = search.Search(games, Locks()).run()
    assert list(found.edits) == ["Ann"]
    assert (found.confirmed, found.out_of_line) == (True, ["Still Hungry"])
