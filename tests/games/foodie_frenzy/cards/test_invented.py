"""A designer's own Actions, Risks and abilities."""

import pytest
from msgspec import structs

from supperclub.games.foodie_frenzy.bots.regular import Regular
from supperclub.games.foodie_frenzy.cards.actions import ACTIONS
from supperclub.games.foodie_frenzy.model.state import Turn
from supperclub.games.foodie_frenzy.plugin import PLUGIN
from supperclub.packs.problems import PackError
from tests.games.foodie_frenzy.scenarios import PACK, Scenario
from tests.support.invented import read_pack

GAME, OWN = "foodie-frenzy", "Own"
PRINTED = [(card.name, card.copies, "") for card in ACTIONS.values()]


def with_action(effect):
    pack, _ = read_pack(GAME, actions=[("name", "copies", "effect"), *PRINTED, (OWN, 3, effect)])
    return structs.replace(PACK, actions=pack.actions)


def holding(effect, others=(), **position):
    return Scenario(hands=[[OWN], *others], pack=with_action(effect), **position)


def with_risk(effect, copies=1):
    pack, _ = read_pack(GAME, risks=[("name", "effect", "copies"), (OWN, effect, copies)])
    return structs.replace(PACK, risks=pack.risks)


def with_ann(allergy="", ability=""):
    rows = [
        ("name", "spice", "allergy", "ability"),
        ("Ann", 3, allergy, ability),
        ("Bo", 5, "", ""),
    ]
    pack, _ = read_pack(GAME, characters=rows)
    return structs.replace(PACK, characters=(pack.characters[0], *PACK.characters[1:]))


def errors(**tables):
    with pytest.raises(PackError) as refusal:
        read_pack(GAME, **tables)
    return [str(problem) for problem in refusal.value.problems]


@pytest.mark.parametrize(
    ("effect", "picks", "money"),
    [
        ("each rival pays you $1", {}, [10, 8, 4]),
        ("a rival loses $2", {"target": 2}, [8, 9, 3]),
        ("everyone gains $2", {}, [10, 11, 7]),
        ("the richest pays you $3", {}, [11, 6, 5]),
        ("the leader loses $9; the leader gains $1", {}, [8, 9, 1]),
    ],
)
def test_sentences_happen_in_order_to_whom_they_name(effect, picks, money):
    table = holding(effect, money=[8, 9, 5], trays=[[], ["Bun"], ["Rich"]])
    table.play_unstopped(0, "play", card=OWN, **picks)
    assert [player.money for player in table.players] == money
    assert table.game.discards == [OWN]


def test_all_who_tie_are_the_richest_and_nobody_pays_themselves():
    table = holding("the richest pays you $2", money=[9, 9, 9])
    table.play_unstopped(0, "play", card=OWN)
    assert [player.money for player in table.players] == [13, 7, 7]
    assert holding("the richest pays you $2", money=[9, 8, 8]).view(0).barred[OWN]


def test_an_invented_action_can_be_stopped():
    table = holding("you gain $5", [["Stop!"]])
    table.play(0, "play", card=OWN)
    table.play(1, "stop")
    assert (table.players[0].money, table.game.discards) == (8, [OWN, "Stop!"])


def test_points_count_at_the_end_and_no_score_goes_below_nothing():
    table = holding("you gain 4 points; each rival loses 3 points", trays=[[], ["Bun"], ["Rich"]])
    table.play_unstopped(0, "play", card=OWN)
    assert [player.score for player in table.view(None).players] == [4, 0, 4]
    assert table.position.scores == [4, 0, 4]


def test_only_empty_slots_are_lost_and_a_toilet_adds_to_what_is_left():
    pack = with_action("everyone loses 3 slots")
    table = Scenario(hands=[[OWN, "Go to the Toilet"]], trays=[[], ["Bun", "Rich"]], pack=pack)
    table.play_unstopped(0, "play", card=OWN)
    assert [player.slots for player in table.players] == [1, 2, 1]
    table.game.pending = [Turn(0)]
    table.play_unstopped(0, "toilet")
    assert table.players[0].slots == 3


def test_a_renamed_copy_takes_the_picks_of_the_original():
    table = holding("tray exchange.", trays=[["Bun"], ["Plain"]])
    assert table.picks(0, "play") == [
        {"card": [OWN], "target": [1], "give": ["Bun"], "take": ["Plain"]}
    ]
    table.play_unstopped(0, "play", card=OWN, target=1, give="Bun", take="Plain")
    assert table.players[0].dishes == ["Plain"]


def test_a_renamed_toilet_lies_in_front_under_its_own_name():
    table = holding("Go to the Toilet")
    table.play_unstopped(0, "play", card=OWN)
    assert (table.view(1).players[0].in_front, table.players[0].slots) == ([OWN], 5)


def test_a_renamed_stop_is_only_an_answer():
    table = Scenario(hands=[[OWN, "Antidote"], [OWN]], pack=with_action("stop"))
    assert "play" not in table.kinds(0)
    table.play(0, "antidote")
    table.play(1, "stop")
    assert table.view(2).asking.cards == [OWN]
    table.allow_all()
    assert table.game.discards == ["Antidote", OWN]


@pytest.mark.parametrize(
    ("effect", "move"),
    [
        ("you gain 3 points", {"card": OWN}),
        ("a rival loses 3 points", {"card": OWN, "target": 2}),
        ("you lose 3 points; each rival gains $5", None),
    ],
)
def test_regular_plays_what_helps_it_at_whoever_has_most_to_lose(effect, move):
    table = holding(effect, trays=[["Plain"], [], ["Rich"]])
    bot = Regular(table.game.config.pack, 0, None)
    chosen = bot.choose(table.view(0), table.position.prompt(0), [])
    played = {name: value for name, value in structs.asdict(chosen).items() if value is not None}
    assert (played if chosen.kind == "play" else None) == move


def test_a_risk_may_be_sentences_or_a_renamed_copy():
    (risk,) = with_risk("you gain $2; each rival loses $1").risks
    assert (risk.explanation, risk.lucky) == ("You gain $2, then each rival loses $1.", True)
    (risk,) = with_risk("tray return fine").risks
    assert (risk.effect, risk.amount, risk.lucky) == ("lose_money", 3, False)


def test_risks_that_draw_cannot_draw_each_other_for_ever():
    pack = with_risk("everyone draws 5", copies=8)
    table = Scenario(deck=[OWN] * 8, pack=pack)
    table.play(0, "end_turn")
    while "open_risk" in table.kinds(table.waiting_on[0]):
        table.play(table.waiting_on[0], "open_risk")
    assert len(table.seen(None, "risk_opened")) == 8


def test_each_allergy_is_a_restriction_and_allergy_is_the_first():
    ann = with_ann("Peanut; pork").character["Ann"]
    assert (ann.allergy, ann.allergies) == ("peanut", ("peanut", "pork"))
    table = Scenario(pack=with_ann("Peanut; pork"))
    assert table.picks(0, "buy") == [{"dish": ["Bun"]}]


def test_an_ability_at_the_start_of_a_turn_comes_before_the_draw():
    pack = with_ann(ability="At the start of your turn, you gain $2.")
    table = Scenario(pack=pack, money_draws=0)
    table.end_turns(3)
    assert [player.money for player in table.players] == [10, 8, 8]
    assert [event.kind for event in table.events[-3:]] == [
        *("ability_used", "money_changed", "card_drawn")
    ]
    assert table.game.discards == []


@pytest.mark.parametrize(("dish", "asked"), [("Porky", {"discard"}), ("Bun", set())])
def test_what_a_purchase_draws_counts_towards_the_hand_limit(dish, asked):
    pack = with_ann(ability="when you buy a pork dish, you draw 1")
    table = Scenario(hands=[["Stop!"] * 4], pack=pack)
    table.play(0, "buy", dish=dish)
    assert table.kinds(0) == asked


def test_the_log_says_what_an_invented_card_does():
    table = holding("a rival loses 2 points", trays=[[], ["Rich"]])
    table.play_unstopped(0, "play", card=OWN, target=1)
    narrator = PLUGIN.narrator(table.game.config.pack, ["Ada", "Ben", "Cy"], 1)
    assert [line.text for line in narrator.log(table.events)] == [
        "Ada played Own on you: “A rival loses 2 points.”",
        "You lost 2 points.",
    ]


def test_each_mistake_gets_its_cell():
    found = errors(
        characters=[
            ("name", "spice", "ability"),
            ("Ann", 3, "whenever you like, you gain $1"),
            ("Bo", 3, "at the start of your turn, a rival loses $1"),
        ],
        actions=[
            ("name", "copies", "effect"),
            ("Tip", 9, "you gane $1"),
            ("Bomb", 9, "Sabotge!"),
            ("Stop!", 9, "you gain $1"),
            ("Mystery", 9, ""),
            ("Tip", 9, "you gain $1"),
        ],
        risks=[("name", "effect"), ("Oops", "a rival loses $1"), ("Ouch", "lose_mony")],
    )
    expected = [
        ("characters, row 2, ability", "begins “at the start of your turn”"),
        ("characters, row 3, ability", "no target to choose"),
        ("actions, row 2, effect", "The nearest word is “gain”"),
        ("actions, row 3, effect", "Did you mean “Sabotage!”?"),
        ("actions, row 4, effect", "keeps its printed effect"),
        ("actions, row 5, name", "needs an effect"),
        ("actions, row 6, name", "also in row 2"),
        ("risks, row 2, effect", "no target to choose"),
        ("risks, row 3, effect", "Did you mean “lose_money”?"),
    ]
    assert len(found) == len(expected), found
    for error, (cell, words) in zip(found, expected, strict=True):
        assert error.startswith(cell)
        assert words in error
