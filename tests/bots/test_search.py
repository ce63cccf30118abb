from random import Random

from supperclub.bots.search import best_by_trial


def test_a_small_edge_is_found_beneath_luck_that_all_moves_share():
    luck = Random(1)
    best = best_by_trial(
        [3, 1, 4, 2], lambda: luck.gauss(0, 100), lambda w, move: (w + move, 1), 20
    )
    assert best == 4


def test_the_work_stays_within_one_world_of_the_budget_and_goes_to_the_better_moves():
    tried = []
    best_by_trial(range(8), object, lambda _, move: (tried.append(move) or move, 10), 2400)
    assert 240 <= len(tried) < 248
    assert tried.count(7) > 3 * tried.count(0)


def test_the_first_move_stands_unless_another_beats_it_by_more_than_the_doubt():
    def best(doubt):
        return best_by_trial([0.0, 0.1], object, lambda _, move: (move, 1), 20, doubt)

    assert (best(doubt=1.5), best(doubt=0.5)) == (0.0, 0.1)


def test_a_lone_move_is_not_tried():
    assert best_by_trial(["only"], None, None, 1000) == "only"
