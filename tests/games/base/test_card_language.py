"""The language of the `effect` column, as designers really type it."""

import pytest

from supperclub.games.base.cards import Who, describe
from supperclub.games.foodie_frenzy.cards.effects import hands, money
from supperclub.games.foodie_frenzy.cards.language import LANGUAGE as FRENZY
from supperclub.games.recipe_for_disaster.cards.invented import LANGUAGE as RECIPE
from supperclub.packs.cells import BadCell
from tests.support.invented import sentence


@pytest.mark.parametrize("language", [FRENZY, RECIPE])
def test_every_listed_form_reads_as_its_own_effect(language):
    for form in language.forms:
        for who in form.who:
            amounts = [form.most] if form.most else []
            assert language.read(sentence(form, who, form.most)) == (
                form.effect(*amounts, who=who),
            )


@pytest.mark.parametrize(
    "text",
    [
        "you gain $3; you discard 1",
        "  YOU  Gain $ 3 ;You discard 1. ",
        "You gain $3. You discard one card.",
        "You gain $3, then you discard a card!",
        "you gain $3\nyou discard 1;",
        "you gain \uff04\uff13\uff1byou discard 1",
    ],
)
def test_case_spaces_and_stops_make_no_difference(text):
    assert FRENZY.read(text) == (money.GainMoney(3), hands.DiscardCards(1))


def test_a_neighbour_can_be_spelt_either_way():
    assert FRENZY.read("a neighbor loses $2") == (money.LoseMoney(2, who=Who.NEIGHBOUR),)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("each rival pais you $1", ["“pais” cannot", "“pays”", "“each rival pays you $1”"]),
        ("evryone gains $2", ["“evryone” cannot", "“everyone”", "“everyone gains $2”"]),
        ("the richest looses $3", ["is “loses”, as in “the richest loses $3”"]),
        ("Each player pays you $1", ["is “rival”, as in “each rival pays you $1”"]),
        ("Draw two cards", ["“draw” cannot", "sentence is “you draw 2 cards”"]),
        ("an opponent discards a card", ["“a rival discards 1 card”"]),
        ("a neighbour loses 2 dollars", ["“a neighbour loses $2”"]),
        ("you gain $3; you dicard 1", ["in “you dicard 1”", "“discard”"]),
        ("you gain 3 pints", ["“pints” cannot", "“points”"]),
        ("you gain $1.50", ["“1.50” cannot", "A whole number"]),
        ("you gain $-1", ["“-1” cannot", "A whole number"]),
        ("you gain $100", ["“100” must be from 1 to 99"]),
        ("you draw 0", ["“0” must be from 1 to 5"]),
        ("you gain", ["stops too soon"]),
        ("you gain $3 and you draw 1", ["“and” cannot", "semicolon"]),
        ("you pay you $1", ["“pay” cannot"]),
        ("__import__('os')", ["“__import__” cannot"]),
        (";", ["1 to 6 sentences, not 0"]),
        ("you draw 1;" * 7, ["1 to 6 sentences, not 7"]),
    ],
)
def test_a_sentence_that_cannot_be_read_gets_the_word_and_the_nearest_that_works(text, said):
    with pytest.raises(BadCell) as refusal:
        FRENZY.read(text)
    assert [part for part in said if part not in str(refusal.value)] == [], refusal.value


@pytest.mark.parametrize(
    ("text", "nearest"),
    [
        ("refresh the market", "you replace the market"),
        ("swap hands with a rival", "you swap 1 with a rival"),
        ("you steal 2 cards from a rival", "you take 2 cards from a rival"),
    ],
)
def test_the_nearest_sentence_does_what_was_meant_however_it_begins(text, nearest):
    with pytest.raises(BadCell, match=f"“{nearest}”"):
        RECIPE.read(text)


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("a rival loses $2; a rival draws 1", "A rival loses $2, then that rival draws 1 card."),
        (
            "a rival loses $2; a neighbour gains $1",
            "A neighbour loses $2, then that neighbour gains $1.",
        ),
    ],
)
def test_a_cards_words_name_its_one_target_once(text, printed):
    assert describe(FRENZY.read(text)) == printed
