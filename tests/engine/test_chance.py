from itertools import permutations

from supperclub.engine.chance import ReplayedChance, SystemChance


def test_a_live_shuffle_can_leave_any_order_and_replays_from_its_record():
    chance = SystemChance()
    piles = [chance.shuffled("abc") for _ in range(500)]  # Missing one has odds of 1 in 10^38.
    assert set(map(tuple, piles)) == set(permutations("abc"))
    replay = ReplayedChance(chance.outcomes)
    assert [replay.shuffled("abc") for _ in piles] == piles


def test_an_empty_pile_can_be_shuffled():
    assert SystemChance().shuffled([]) == []
