"""A designer's own cards."""

import re

import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st

from supperclub import Match
from supperclub.engine.errors import BadSetup
from supperclub.games.foodie_frenzy.bots.regular import Regular
from supperclub.games.foodie_frenzy.cards.actions import ACTIONS
from supperclub.games.foodie_frenzy.cards.risks import EFFECTS
from supperclub.games.foodie_frenzy.plugin import PLUGIN
from supperclub.packs.problems import PackError
from supperclub.packs.reader import PackReader

DISHES = "name,cuisine,price,points,spice,contains,copies\n"
MENU = DISHES + "Stew,Irish,3,2,1,beef,8\n"
CHARACTERS = "name,spice,allergy,cuisine,bonus,bonus for\n"
PAIR = CHARACTERS + "Fox,3,,,,\nHen,3,,,,\n"


@pytest.fixture
def read(tmp_path):
    """The pack made of these tables, and its warnings."""

    def read(**tables):
        for name, text in tables.items():
            (tmp_path / f"{name}.csv").write_text(text, encoding="utf-8")
        reader = PackReader(tmp_path, built_in=PLUGIN.cards)
        return PLUGIN.read_pack(reader), "\n".join(map(str, reader.warnings))

    return read


def test_the_built_in_pack_raises_no_warning():
    reader = PackReader(PLUGIN.cards)
    PLUGIN.read_pack(reader)
    assert reader.warnings == []


def test_a_bonus_of_nothing_gets_a_note_and_no_warning(tmp_path):
    (tmp_path / "characters.csv").write_text(PAIR + "Owl,3,,,0,every dish", encoding="utf-8")
    reader = PackReader(tmp_path, built_in=PLUGIN.cards)
    PLUGIN.read_pack(reader)
    assert "row 4, bonus for: “every dish” was ignored" in str([*map(str, reader.notices)])
    assert not [warning for warning in reader.warnings if warning.row == 4]


MENTIONS = {
    "beef": r"beef",
    "dairy": r"milk|butter|ghee|yoghurt",
    "peanut": r"peanut",
    "pork": r"pork",
    "shrimp": r"shrimp|prawn",
}


def test_each_built_in_dish_contains_just_what_its_description_mentions():
    for dish in PLUGIN.built_in_pack.dishes:
        line = dish.description.lower()
        assert 0 < len(line) <= 90, dish.name
        mentioned = {name for name, words in MENTIONS.items() if re.search(words, line)}
        assert mentioned == set(dish.contains), dish.name


def test_a_built_in_dish_keeps_its_description_unless_it_or_its_contents_are_changed(read):
    rows = ["Bandung,Malay,1,1,0,dairy,", "Achar,Malay,1,1,0,beef,", "Chendol,Malay,1,1,0,,Mine."]
    sheet = "name,cuisine,price,points,spice,contains,description,copies\n"
    pack, _ = read(dishes=sheet + "".join(f"{row},3\n" for row in rows))
    assert [pack.dish[name].description for name in ("Bandung 2", "Achar", "Chendol")] == [
        PLUGIN.built_in_pack.dish["Bandung"].description,
        "",
        "Mine.",
    ]


def test_extra_copies_of_a_dish_get_numbered_names(read):
    pack, _ = read(dishes=MENU)
    assert [dish.name for dish in pack.dishes[:3]] == ["Stew", "Stew 2", "Stew 3"]


def test_references_forgive_letter_case_and_spaces(read):
    pack, _ = read(
        dishes=MENU + "Pie, IRISH ,3,2,1,Beef; Dairy,1\n",
        characters=CHARACTERS + "Fox,3,BEEF,irish,,\nHen,3,,,1,Every  Dish\n",
        actions="name,copies\ngo to the toilet,12\n",
        rules="option,value\ncharacters,hen; FOX\n",
    )
    assert pack.rules == {"characters": ["Hen", "Fox"]}
    assert pack.appetite["Fox"].restrictions["Pie"] == ("Has beef",)
    assert [pack.appetite[name].points["Pie"] for name in ("Fox", "Hen")] == [3, 3]
    assert pack.actions[0].name == "Go to the Toilet"


def test_a_risk_with_no_amount_gets_the_usual_one_and_explains_itself(read):
    pack, _ = read(risks="name,effect,amount\nThief,lose_money,\nBig Thief,lose_money,7\n")
    assert [risk.explanation[:7] for risk in pack.risks] == ["Pay $3,", "Pay $7,"]


def test_the_rules_table_sets_the_defaults(read, tmp_path):
    read(rules="option,value\nStarting money,20\nmoney_draws,0\n")
    assert Match("foodie-frenzy", pack=tmp_path).view(None).players[0].money == 20


@pytest.mark.parametrize(
    ("tables", "message"),
    [
        ({"dishes": DISHES + "Stew,Irish,3,2,1,,3"}, "3 dishes are too few.* takes 8"),
        ({"dishes": MENU + "Stew 2,Irish,3,2,1,,1"}, "row 3, name: “Stew 2” is also in row 2"),
        ({"dishes": MENU + "Stop!,Irish,3,2,1,,1"}, "dishes, row 3, name: .* also in actions"),
        ({"dishes": MENU + "Pie,Irish,3,2,6,,1"}, "row 3, spice: .* from 0 to 5"),
        ({"dishes": DISHES + "".join(f"D{n}x,I,1,1,1,,200\n" for n in range(11))}, "2,200 cards"),
        ({"characters": CHARACTERS + "Fox,3,,,,"}, "would do for 1 player, and a game takes 2"),
        ({"characters": PAIR + "Owl,3,,,2,"}, "row 4, bonus for: say what"),
        ({"actions": "name,copies\nStop!,3"}, "3 cards, dealt 2 each, would do for 1 player"),
        ({"actions": "name,copies\nSabbotage,20"}, "Did you mean “Sabotage!”"),
        (
            {"actions": "name,copies\nStop!,20", "risks": "name,effect\nAntidote,antidote"},
            "risks, row 2, name: “Antidote” is the name of an Action card",
        ),
        ({"money": "value,copies\n1,0"}, "at least one Money card"),
        ({"rules": "option,value\ndishes,60"}, "rules, row 2, value: The option dishes is 60"),
    ],
)
def test_a_pack_that_cannot_be_played_is_refused(read, tables, message):
    with pytest.raises(PackError, match=message):
        read(**tables)


def test_a_faulty_row_does_not_also_make_its_table_too_short(read):
    with pytest.raises(PackError) as refusal:
        read(dishes=DISHES + "Stew,Irish,six,2,1,,8")
    assert [problem.column for problem in refusal.value.problems] == ["price"]


@pytest.mark.parametrize(
    ("tables", "message"),
    [
        ({"characters": PAIR}, "characters: 2 characters would do for 2 players at most"),
        ({"dishes": MENU + "Fire,Irish,3,2,4,,1", "characters": PAIR}, "nobody can eat “Fire”"),
        ({"characters": PAIR + "Owl,3,peanuts,,,"}, "row 4, allergy: no dish has “peanuts”. Did"),
        ({"characters": PAIR + "Owl,3,,Welsh,,"}, "row 4, cuisine: no dish has “Welsh”"),
        ({"dishes": MENU, "characters": PAIR + "Owl,0,,,,"}, "no dish that Owl can eat"),
        ({"risks": "name,effect,amount\nGull,lose_dish,2"}, "lose_dish takes no amount"),
    ],
)
def test_a_pack_that_plays_badly_gets_a_warning(read, tables, message):
    assert message in read(**tables)[1]


def csv_of(header, rows):
    return "\n".join([header, *(",".join(map(str, row)) for row in rows)])


def named(prefix, header, columns, fewest, most):
    rows = st.lists(st.tuples(*columns), min_size=fewest, max_size=most)
    return rows.map(
        lambda rows: csv_of(header, [(f"{prefix}{n}x", *r) for n, r in enumerate(rows)])
    )


def upto(most, least=0):
    return st.integers(least, most)


INGREDIENT, CUISINE = st.sampled_from(["", "egg", "soy"]), st.sampled_from(["North", "South"])
HOUSE_RULES = {
    "starting_money": upto(20),
    "starting_hand": upto(3),
    "money_draws": upto(2),
    "action_draws": upto(3),
    "hand_limit": upto(5),
    "tray_size": upto(4, 1),
    "market_size": upto(8, 1),
    "upgrades": st.booleans(),
}
PACKS = st.fixed_dictionaries(
    {
        "dishes": named(
            "D", DISHES.strip(), [CUISINE, upto(12), upto(9), upto(5), INGREDIENT, upto(3, 2)], 4, 6
        ),
        "characters": named(
            "C", CHARACTERS.strip(), [upto(5), INGREDIENT, CUISINE, upto(2), st.just("egg")], 2, 6
        ),
        "actions": st.tuples(*[upto(3)] * len(ACTIONS)).map(
            lambda copies: csv_of("name,copies", zip(ACTIONS, copies, strict=True))
        ),
        "risks": named(
            "R",
            "name,effect,amount,copies",
            [st.sampled_from(list(EFFECTS)), upto(4), upto(3)],
            0,
            6,
        ),
        "money": upto(5).map(lambda value: f"value,copies\n{value},1"),
        "rules": st.fixed_dictionaries({}, optional=HOUSE_RULES).map(
            lambda rules: csv_of("option,value", rules.items())
        ),
    }
)


@settings(
    max_examples=40,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
@given(tables=PACKS, players=upto(6, 2), seed=upto(1000))
def test_any_pack_that_passes_plays_to_the_end(read, tmp_path, tables, players, seed):
    try:
        pack, _ = read(**tables)
        match = Match("foodie-frenzy", min(players, len(pack.characters)), seed, pack=tmp_path)
    except (PackError, BadSetup):
        assume(False)
    regular = Regular(pack, 0, None)
    while not match.over:
        assert match.seq < 5000
        seat = match.waiting_on[0]
        if seat == 1:
            match.time_out(seat)
        else:
            match.play(seat, regular.choose(match.view(seat), match.prompt(seat), []))
    assert match.winners
