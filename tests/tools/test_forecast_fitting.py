"""The tool that fits Foodie Frenzy's forecast."""

import numpy as np
import pytest

from supperclub.games.foodie_frenzy.bots.win_forecast import fitted
from tools.forecast import fitting, train
from tools.forecast.games import Played
from tools.forecast.holding import fit_holding


def test_a_target_looks_ahead_to_the_outcome_but_not_past_an_exploring_move():
    forecast = np.float32([0.1, 0.2, 0.3, 0.4, 0.5]).reshape(5, 1, 1)
    strayed = np.array([False, True, False, False, False])
    game = Played(np.zeros((5, 1)), strayed, np.float32([[1]]))
    far = fitting.LAMBDA
    fourth = (1 - far) * 0.5 + far
    expected = [0.2, 0.2, (1 - far) * 0.4 + far * fourth, fourth, 1]
    assert fitting.targets(forecast, [game]).ravel() == pytest.approx(expected)


@pytest.mark.slow
def test_fitting_learns_from_games_and_the_saved_weights_suit_todays_features(monkeypatch):
    games = train.games_at(range(1, 3))
    # Larger batches would be spread over threads, which is very slow on a busy machine.
    monkeypatch.setattr(fitting, "GAMES_A_BATCH", 1)
    network = fitting.fit(games, epochs=10) | {"holding": fit_holding([train.table(1)] * 10)}
    assert train.log_loss(network, games) < 1.1
    assert {name: each.shape for name, each in network.items()} == {
        name: each.shape for name, each in fitted().items()
    }
    assert train.log_loss(fitted(), train.games_at(range(10_000, 10_002))) < 1.1
