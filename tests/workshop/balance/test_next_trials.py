"""What the search makes of figures that are given to it, with no game played."""

from msgspec import structs

from supperclub.games.foodie_frenzy.analysis.metrics import DISH_EFFECT, RISK_EFFECT
from supperclub.games.registry import find_plugin
from supperclub.workshop.balance.candidates import Candidates, cells_in
from supperclub.workshop.balance.choice import Option, choose_together
from supperclub.workshop.balance.evidence import Batch
from supperclub.workshop.balance.locks import Locks
from supperclub.workshop.balance.next_trials import Proposer, suspects
from supperclub.workshop.report.card_effects import Lift
from supperclub.workshop.report.running_totals import Sums
from tests.workshop.report.experiments import FRENZY, boosted, frenzy_pack, twins

ANN, *OTHERS = twins("Ann", "Bo", "Cy", "Di")
SPOILT = frenzy_pack(characters=(boosted(ANN), *OTHERS))


def batch(rates=(0.25,) * 4, games=2000, edits=None, measure=DISH_EFFECT, **lifts):
    names = [who.name for who in SPOILT.characters]
    wins = {
        name: Sums(games, rate * games, games, rate * games, games, rate * games)
        for name, rate in zip(names, rates, strict=True)
    }
    lifts = {name.replace("_", " "): lift for name, lift in lifts.items()}
    return Batch(edits or {}, games, wins, lifts, dict.fromkeys(lifts, measure), 0.05, players=4)


def propose(pack, *batches, locks=(), most_cells=12):
    candidates = Candidates(find_plugin(FRENZY).tuning, pack, Locks(locks))
    return Proposer(candidates, 0.25, most_cells).propose(batches)


def cells(edits):
    return [(each.card, each.column, each.new) for edit in edits.values() for each in edit]


def test_it_mends_the_strong_character_and_not_the_three_that_it_pushes_down():
    assert cells(propose(SPOILT, batch([0.79, 0.07, 0.07, 0.07]))) == [("Ann", "bonus", 0)]


def test_with_that_character_locked_it_raises_the_others_within_its_cells():
    strong, locks = batch([0.79, 0.07, 0.07, 0.07]), [(None, "ann", None)]
    assert list(propose(SPOILT, strong, locks=locks)) == ["Bo", "Cy", "Di"]
    assert 0 < cells_in(propose(SPOILT, strong, locks=locks, most_cells=4)) <= 4


def test_a_gap_that_may_be_luck_changes_nothing_and_the_same_gap_in_more_games_does():
    fair, rates = frenzy_pack(characters=(ANN, *OTHERS)), [0.32, 0.23, 0.22, 0.23]
    assert propose(fair, batch(rates, games=100)) == {}
    assert list(propose(fair, batch(rates, games=5000))) == ["Ann"]


def test_an_edit_that_went_too_far_is_taken_back_in_part():
    first = batch([0.79, 0.07, 0.07, 0.07])
    edits = propose(SPOILT, first)
    again = propose(SPOILT, first, batch([0.07, 0.31, 0.31, 0.31], edits=edits))
    candidates = Candidates(find_plugin(FRENZY).tuning, SPOILT, Locks())
    too_weak, between, too_strong = (candidates.guess("Ann", each) for each in (edits, again, {}))
    assert list(again) == ["Ann"]
    assert too_weak < between < too_strong


def test_an_underpriced_dish_gets_the_points_that_its_price_buys():
    dishes = [
        structs.replace(dish, points=9) if dish.name == "Wanton Mee" else dish
        for dish in frenzy_pack().dishes
    ]
    pack = frenzy_pack(characters=(ANN, *OTHERS), dishes=tuple(dishes))
    ((card, column, new),) = cells(propose(pack, batch(Wanton_Mee=Lift(0.28, 0.015, 500))))
    assert (card, column) == ("Wanton Mee", "points")
    assert new in (3, 4)


def test_a_card_with_no_number_to_change_is_taken_out():
    pack = frenzy_pack(characters=(ANN, *OTHERS))
    harsh = batch(measure=RISK_EFFECT, Mynah_Attack=Lift(-0.3, 0.01, 500))
    assert cells(propose(pack, harsh)) == [("Mynah Attack", "copies", 0)]


def test_a_card_is_suspected_only_if_it_is_past_the_limit_and_surely_off_the_line():
    lifts = {"Sure": Lift(0.12, 0.02, 300), "Mild": Lift(0.05, 0.005, 900)}
    lifts |= {"Lucky": Lift(0.12, 0.08, 40), "Rare": Lift(0.5, 0.01, 10)}
    assert list(suspects([batch(**lifts)])) == ["Sure"]


def test_the_solver_changes_nothing_when_no_change_helps():
    options = {name: [Option((), value, 0, True)] for name, value in {"A": 0.2, "B": 0}.items()}
    assert choose_together(options, 0.025, 12) == {}
