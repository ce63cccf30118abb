"""What `expert` makes of a position, and of the way that its rivals have played."""

from random import Random

import pytest
from msgspec import structs

from supperclub.engine.events import witnessed
from supperclub.games.foodie_frenzy.bots import features
from supperclub.games.foodie_frenzy.bots.hand_reading import HandReader
from supperclub.games.foodie_frenzy.bots.memory import FrenzyMemory
from supperclub.games.foodie_frenzy.bots.win_forecast import Forecast
from supperclub.games.foodie_frenzy.model.events import GameBegan, TurnBegan
from supperclub.games.foodie_frenzy.model.state import STOP, TOILET, Turn
from supperclub.games.foodie_frenzy.plugin import PLUGIN
from tests.games.foodie_frenzy.scenarios import PACK, Scenario, deal, random_game


def worth(game, seat):
    return Forecast(seat).worths([game])[0]


def test_the_kinds_of_card_are_printed_ones():
    assert set(features.KINDS) <= set(PLUGIN.built_in_pack.action_pile)


@pytest.mark.parametrize("players", [2, 4, 6])
def test_the_chances_add_up_to_one_and_the_winner_is_the_favourite_at_the_last_turn(players):
    favourites = 0
    for seed in range(5):
        for game, _ in random_game(players, seed, PLUGIN.built_in_pack):
            if game.asked and type(game.question) is Turn:
                last = game.copy()
        worths = [worth(last, seat) for seat in range(players)]
        assert sum(worths) == pytest.approx(1, abs=1e-4)
        favourites += worth(game, worths.index(max(worths))) > 0.4
    assert favourites >= 4


def test_a_toilet_or_money_in_hand_is_good_for_its_holder_and_bad_for_a_rival():
    game, _ = deal(4, seed=0, pack=PLUGIN.built_in_pack, starting_hand=0, action_draws=1)
    game.pending = [Turn(game.turn)]
    lucky, rich, seat = game.copy(), game.copy(), game.after(game.turn)
    lucky.deck.remove(TOILET)
    lucky.players[seat].hand.append(TOILET)
    rich.players[seat].money += 5
    for better in (lucky, rich):
        assert worth(better, seat) > worth(game, seat) + 0.02
        assert worth(better, game.turn) < worth(game, game.turn)


def test_a_pack_with_ten_times_the_prices_and_money_is_forecast_the_same():
    usual = PLUGIN.built_in_pack
    dear = structs.replace(
        usual,
        dishes=tuple(structs.replace(dish, price=10 * dish.price) for dish in usual.dishes),
        money=tuple(structs.replace(card, value=10 * card.value) for card in usual.money),
    )
    games = [deal(4, 0, usual)[0], deal(4, 0, dear, starting_money=80)[0]]
    for game in games:
        game.pending = [Turn(game.turn)]
    for seat in range(4):
        assert worth(games[1], seat) == pytest.approx(worth(games[0], seat), abs=1e-4)


def test_a_card_kept_through_an_idle_turn_is_likelier_a_stop_than_a_toilet():
    table = Scenario(hands=[[STOP], [], []], deck=["Discount", "Antidote"])
    table.end_turns(1)
    reader, holding = HandReader(PACK), Forecast(1).holding
    reader.learn([GameBegan(0, ["Ann", "Bo", "Cy"], [], 8, 16), TurnBegan(0)])
    fresh = holding[reader.history(0, newer=0)]
    reader.learn(witnessed(table.events, 1))
    kept = holding[reader.history(0, newer=0)]
    stop, toilet = reader.sort(0, STOP), reader.sort(0, TOILET)
    assert fresh[stop] / fresh[toilet] < 2
    assert kept[stop] / kept[toilet] > 5


def test_imagined_hands_follow_the_odds():
    view = Scenario(hands=[[], ["Discount"], ["Antidote"]]).view(0)

    def odds(seat, newer, card):
        return 1e6 if (seat, card) == (1, STOP) else 1.0

    worlds = FrenzyMemory(PACK, 0).worlds(view, Random(0), odds)
    hands = [[player.hand for player in next(worlds).players] for _ in range(20)]
    assert all(each[1] == [STOP] for each in hands)
    assert len({each[2][0] for each in hands}) > 3
