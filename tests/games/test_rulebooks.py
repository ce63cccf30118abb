"""The rules in words are true to a table's own cards and options."""

from pathlib import Path

import pytest

from supperclub.engine.options import describe_options
from supperclub.games.registry import GAMES, find_plugin

EXAMPLES = Path(__file__).parents[2] / "examples"
NOT_IN_THE_RULES = {"stop_seconds", "pitch", "characters"}


def text_of(game, pack=None, **options):
    plugin = find_plugin(game)
    rules = plugin.rulebook(plugin.game.configure(plugin.load_pack(pack), options, None))
    return "\n".join(f"{rule.title}: {rule.text}" for rule in rules)


@pytest.mark.parametrize("game", GAMES)
def test_every_option_that_changes_the_rules_changes_their_words(game):
    usual = text_of(game)
    for option in describe_options(find_plugin(game).game.options_type):
        if option.name not in NOT_IN_THE_RULES:
            if isinstance(option.default, bool):
                other = not option.default
            elif option.choices:
                other = next(each.value for each in option.choices if each.value != option.default)
            else:
                other = option.low + 1 if option.default in (None, option.low) else option.low
            assert text_of(game, **{option.name: other}) != usual, option.name


def test_frenzy_s_rules_name_the_pack_s_characters_and_cards_and_no_others():
    text = text_of("foodie-frenzy", EXAMPLES / "night-market", tray_size=4)
    assert "Uncle Lim: At the start of your turn, you gain $1." in text
    assert "Chope! / Stop!: This cancels" in text
    assert "Pickpocket: A rival loses $2." in text
    assert "the leader the most points" in text
    assert "from four slots to six" in text
    assert [word for word in ("Ollie", "Merlie", "Sabotage") if word in text] == []


def test_recipe_s_rules_count_the_pack_s_specials():
    text = text_of("recipe-for-disaster", EXAMPLES / "kitchen-chaos", rats_caught=1)
    assert "2 Bulk Order, 1 Food Fight" in text
    assert "Pigeons!: Pick a rival to roll the die. On 1 they get a strike." in text
    assert "you roll the die, and get a strike on 1 or less." in text
    assert "the leader" not in text


def test_no_rule_offers_a_swap_at_a_table_that_has_none():
    assert "swap" not in text_of("foodie-frenzy", upgrades=False)
