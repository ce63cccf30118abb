"""A best_by_elimination finds the best move, and spends no more than it must."""

from random import Random

from supperclub.games.foodie_frenzy.bots.move_elimination import best_by_elimination


def run(worths, noise, budget):
    """The winner, and how many results each move was given. Most luck is common to a world."""
    rng, tried = Random(0), dict.fromkeys(worths, 0)

    def try_out(moves):
        luck = [rng.random() for _ in range(4)]
        for move in moves:
            tried[move] += len(luck)
        results = [[worths[m] + each + rng.gauss(0, noise) for each in luck] for m in moves]
        return results, len(moves) * len(luck)

    return best_by_elimination(list(worths), try_out, budget), tried


def test_a_plainly_worse_move_drops_out_and_close_ones_go_on():
    winner, tried = run({"bad": 0.0, "good": 0.3, "best": 0.31}, noise=0.02, budget=1000)
    assert winner == "best"
    assert tried["bad"] == 4 < tried["good"]


def test_it_stops_at_the_stage_that_spends_the_budget():
    _, tried = run({"one": 0.0, "two": 0.0, "three": 0.0}, noise=0.0, budget=30)
    assert sum(tried.values()) == 36


def test_a_tie_goes_to_the_first_move_and_a_lone_move_is_not_tried():
    assert run({"usual": 0.0, "other": 0.0}, noise=0.0, budget=100)[0] == "usual"
    assert run({"only": 0.0}, noise=0.0, budget=100) == ("only", {"only": 0})
