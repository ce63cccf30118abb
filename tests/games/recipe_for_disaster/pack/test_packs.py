from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from supperclub import Match
from supperclub.bots.random_bot import RandomBot
from supperclub.engine.errors import BadSetup
from supperclub.engine.options import describe_options
from supperclub.games.recipe_for_disaster.bots.expert import Expert
from supperclub.games.recipe_for_disaster.bots.regular import Regular
from supperclub.games.recipe_for_disaster.model.options import Options
from supperclub.games.recipe_for_disaster.plugin import PLUGIN
from supperclub.packs.problems import PackError
from supperclub.packs.reader import PackReader
from tests.games.recipe_for_disaster.staged_game import PACK, play_out

INGREDIENTS = ["name,group,copies", "A,Red,20", "B,red,20", "C,Blue,20", "D,Blue,20"]
ORDERS_HEADER = "name,ingredient 1,ingredient 2,ingredient 3,ingredient 4"
ORDERS = [ORDERS_HEADER, "Stew,A,B,C,D", "Soup,a, b ,d,c", "Pie,D,C,B,A"]


def write(folder, **tables):
    for name, rows in ({"ingredients": INGREDIENTS, "orders": ORDERS} | tables).items():
        (folder / f"{name}.csv").write_text("\n".join(rows), encoding="utf-8")
    return folder


def read(folder, **tables):
    reader = PackReader(write(folder, **tables), built_in=PLUGIN.cards)
    return PLUGIN.read_pack(reader), [str(warning) for warning in reader.warnings]


def refusals(folder, **tables):
    with pytest.raises(PackError) as refused:
        read(folder, **tables)
    return [str(problem) for problem in refused.value.problems]


def test_the_built_in_pack_draws_no_warning():
    PLUGIN.read_pack(reader := PackReader(PLUGIN.cards))
    assert reader.warnings == reader.notices == []


def test_references_and_groups_forgive_case_and_spaces(tmp_path):
    pack, warnings = read(tmp_path)
    assert pack.recipes["Soup"].ingredients == ["A", "B", "D", "C"]
    assert pack.group_of["B"] == "Red"
    assert warnings == []


def test_every_fault_is_reported_at_once_with_its_place(tmp_path):
    orders = [ORDERS_HEADER, "Stew,A,B,C,Dd", "Soup,A,a,B,C", "A,A,B,C,D", "rats,A,B,C,D"]
    assert sorted(refusals(tmp_path, orders=orders, specials=["name,copies", "Ratz!,2"])) == [
        "orders, row 2, ingredient 4: there is no “Dd”. Did you mean “D”?",
        "orders, row 3, ingredient 2: “A” is in this order twice. It takes four kinds.",
        "orders, row 4, name: “A” is also in ingredients, row 2.",
        "orders, row 5, name: “rats” is the name of a Special card.",
        "specials, row 2, name: there is no “Ratz!”. Did you mean “Rats!”?",
    ]


def test_a_faulty_ingredient_is_not_reported_again_by_its_orders(tmp_path):
    faults = refusals(tmp_path, ingredients=[*INGREDIENTS[:4], "D,Blue,lots"])
    assert [fault.split(":")[0] for fault in faults] == ["ingredients, row 5, copies"]


def test_a_pack_needs_an_order(tmp_path):
    assert "at least one" in refusals(tmp_path, orders=[ORDERS_HEADER])[0]


def test_too_few_cards_for_three_are_refused_with_the_number_needed(tmp_path):
    [fault] = refusals(tmp_path, ingredients=[row.replace("20", "3") for row in INGREDIENTS])
    assert "23 ingredient and special cards are too few for 3 players, who take 42" in fault


def test_a_pack_for_only_some_tables_says_how_many_it_seats(tmp_path):
    _, [warning] = read(tmp_path, ingredients=[row.replace("20", "10") for row in INGREDIENTS])
    assert "up to 4 players" in warning
    assert not Match("recipe-for-disaster", players=4, pack=tmp_path).over
    with pytest.raises(BadSetup, match="up to 4 players"):
        Match("recipe-for-disaster", players=5, pack=tmp_path)


def test_over_two_thousand_cards_are_refused(tmp_path):
    [fault] = refusals(tmp_path, ingredients=[row.replace("20", "600") for row in INGREDIENTS])
    assert "The most is 2000" in fault


def test_cards_that_play_badly_draw_warnings(tmp_path):
    _, warnings = read(tmp_path, ingredients=[*INGREDIENTS[:4], "D,Blue,0", "E,Green,20"])
    assert warnings[:3] == [
        "ingredients, row 6, name: “E” is in no order.",
        "ingredients, row 6, group: nothing else is in “Green”, so nothing can stand in.",
        "orders, row 2: “D” has no copies, so this can never be perfect.",
    ]


def test_a_pack_cannot_change_how_many_times_up_there_are(tmp_path):
    pack, [warning] = read(tmp_path, specials=["name,copies", "time’s up,9", "rats,1"])
    assert [(each.name, each.copies) for each in pack.specials] == [("Rats!", 1)]
    assert "ignored" in warning


def test_the_rules_table_sets_the_defaults(tmp_path):
    write(tmp_path, rules=["option,value", "Market size,5", "pitch,Aloud"])
    view = Match("recipe-for-disaster", players=3, pack=tmp_path).view(0)
    assert (len(view.market), view.options.pitch) == (5, "aloud")


class HastyExpert(Expert):
    budget = 1


@pytest.mark.slow
@settings(max_examples=60, derandomize=True, database=None, deadline=None)
@given(seed=st.integers(0, 2**32))
def test_any_pack_that_passes_plays_to_the_end(tmp_path_factory, seed):
    rng = Random(seed)
    names = "ABCDEF"[: rng.randint(4, 6)]
    house_rules = [each for each in describe_options(Options) if each.house_rule]
    rules = {each.name: rng.choice([each.low, each.low, each.high]) for each in house_rules}
    players = rng.randint(3, 6)
    copies = [rng.randint(0, 3) for _ in names]
    copies[0] += rules["market_size"]
    # Hardly more than the deal takes, and mostly specials or hardly any.
    short = rules["dumpster_start"] + players * rules["starting_hand"]
    specials = rng.choice([0, short // 3])
    copies[1] += short - 3 * specials
    folder = write(
        tmp_path_factory.mktemp("pack"),
        ingredients=[
            INGREDIENTS[0],
            *(f"{n},G{rng.randint(1, 3)},{c}" for n, c in zip(names, copies, strict=True)),
        ],
        orders=[
            ORDERS_HEADER,
            *(f"O{n},{','.join(rng.sample(names, 4))}" for n in range(rng.randint(1, 6))),
        ],
        specials=["name,copies", *(f"{each.name},{specials}" for each in PACK.specials)],
        rules=["option,value", *(f"{name},{value}" for name, value in rules.items())],
    )
    match = Match("recipe-for-disaster", players=players, seed=seed, pack=folder)
    makers = rng.choices([RandomBot, Regular, HastyExpert], k=players)
    play_out(match, makers, rng)
    assert match.winners
