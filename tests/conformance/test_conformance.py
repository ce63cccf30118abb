"""What the engine relies on, checked for every game at every player count."""

from random import Random

import msgspec
import pytest

from supperclub import IllegalMove, Prompt, legal_moves
from supperclub.engine.chance import Chance
from supperclub.engine.events import witnessed
from supperclub.engine.game import GameConfig
from supperclub.engine.position import Position
from tests.conformance.playouts import Playout, every_table, probe, seeded

encode = msgspec.json.encode
NAMES = ["Ada", "Ben", "Cleo", "Dev", "Eve", "Finn"]


def mutable_parts(value):
    """The identity of each list, dict, set and unfrozen Struct within a value."""
    if isinstance(value, msgspec.Struct):
        parts, mutable = msgspec.structs.astuple(value), not value.__struct_config__.frozen
    elif isinstance(value, dict):
        parts, mutable = value.values(), True
    elif isinstance(value, list | set | tuple):
        parts, mutable = value, not isinstance(value, tuple)
    else:
        assert value is None or isinstance(value, str | int | GameConfig), (
            f"{value!r} is not plain data"
        )
        return set()
    return ({id(value)} if mutable else set()).union(*map(mutable_parts, parts))


@every_table
@seeded(8)
def test_games_end_with_winners_and_every_card_is_conserved(game, players, seed):
    playout = Playout(game, players, seed)
    cards = probe(game).cards(playout.position.state)
    for position in playout:
        assert probe(game).cards(position.state) == cards
        assert bool(position.winners) == position.over
        assert position.waiting_on == sorted(set(position.waiting_on))
    assert set(position.winners) <= set(range(players))
    assert len(position.scores) == players


@every_table
@seeded(3)
def test_offers_keep_the_promised_shape(game, players, seed):
    for position in Playout(game, players, seed):
        for seat in range(players):
            prompt = position.prompt(seat)
            assert (prompt is not None) == (seat in position.waiting_on)
            assert prompt is None or prompt.offers
            for offer in prompt.offers if prompt else ():
                for pick in msgspec.to_builtins(offer.picks).values():
                    if "count" in pick:
                        assert len(pick["among"]) >= pick["count"] >= 0
                    elif "text" not in pick:
                        assert len(pick["among"]) == len(set(pick["among"])) > 0


@every_table
@seeded(2)
def test_every_offer_is_accepted(game, players, seed):
    playout = Playout(game, players, seed)
    for position in playout.now_and_then(3):
        for seat in position.waiting_on:
            for offer in position.prompt(seat).offers:
                moves = legal_moves(Prompt(0, [offer]))
                for move in playout.rng.sample(moves, min(len(moves), 4)):
                    twin = position.copy()
                    twin.play(seat, move, playout.chance)
                    assert twin.seq == position.seq + 1


def spoiled(move):
    yield move | {"extra": 1}
    for name, value in move.items():
        yield move | {name: "No Such Card"}
        yield move | {name: 99}
        yield {other: move[other] for other in move if other != name}
        if isinstance(value, list):
            yield move | {name: [*value, *value[:1]] or ["No Such Card"]}
        else:
            yield move | {name: [value]}


@every_table
@seeded(2)
def test_nothing_else_is_accepted_and_a_refusal_changes_nothing(game, players, seed):
    playout = Playout(game, players, seed)
    for position in playout.now_and_then(3):
        before, luck = position.save(), playout.chance.rng.getstate()
        for seat in position.waiting_on:
            prompt = position.prompt(seat)
            move = playout.any_move(prompt)
            unoffered = set(position.game.moves) - {offer.kind for offer in prompt.offers}
            attempts = [(seat, bad) for bad in spoiled(move)]
            attempts += [(seat, {"kind": kind}) for kind in unoffered]
            attempts += [(other, move) for other in range(players) if not position.prompt(other)]
            for who, bad in attempts:
                with pytest.raises(IllegalMove):
                    position.play(who, bad, playout.chance)
        assert (position.save(), playout.chance.rng.getstate()) == (before, luck)


@every_table
@seeded(2)
def test_copies_views_prompts_and_events_share_nothing_with_the_state(game, players, seed):
    playout = Playout(game, players, seed)
    for position in playout.now_and_then(2):
        twin = position.copy()
        assert twin.save() == position.save()
        given_out = [twin.state, playout.new_events, *map(position.prompt, range(players))]
        given_out += map(position.view, playout.viewers)
        assert not mutable_parts(position.state) & mutable_parts(given_out)


@every_table
@seeded(2)
def test_saving_and_loading_change_nothing(game, players, seed):
    playout = Playout(game, players, seed)
    for position in playout:
        loaded = Position.load(position.game, playout.config, position.save())
        assert loaded.state == position.state
        assert list(map(loaded.prompt, range(players))) == list(
            map(position.prompt, range(players))
        )
        told = msgspec.json.decode(encode(playout.new_events), type=list[position.game.event_type])
        assert encode(told) == encode(playout.new_events)


@every_table
@seeded(2)
def test_what_a_seat_cannot_know_is_in_neither_its_view_nor_its_prompt(game, players, seed):
    playout, reshuffled = Playout(game, players, seed), 0
    for position in playout.now_and_then(2):
        for seat in playout.viewers:
            other_world = position.copy()
            probe(game).reshuffle_unknown(other_world.state, seat, playout.rng)
            reshuffled += other_world.save() != position.save()
            assert other_world.view(seat) == position.view(seat)
            assert other_world.prompt(seat) == position.prompt(seat)
            if seat in position.waiting_on:
                bot_view = playout.plugin.bot_view
                assert bot_view(other_world.state, seat) == bot_view(position.state, seat)
    assert reshuffled


@every_table
@seeded(3)
def test_a_prompt_keeps_its_id_only_while_others_answer_the_same_question(game, players, seed):
    playout, seen, standing = Playout(game, players, seed), set(), {}
    for position in playout:
        prompts = {seat: position.prompt(seat) for seat in position.waiting_on}
        for seat, prompt in prompts.items():
            if prompt.id in seen:
                assert seat != playout.mover
                assert prompt == standing[seat]
            seen.add(prompt.id)
        standing = prompts


@every_table
@seeded(1)
def test_every_step_can_be_told_to_every_viewer(game, players, seed):
    playout = Playout(game, players, seed)
    plugin, names = playout.plugin, NAMES[:players]
    rules = {rule.id for rule in plugin.rulebook(playout.config)}
    story = []
    for position in playout:
        story += witnessed(playout.new_events, None)
        for seat in playout.viewers:
            narrator = plugin.narrator(playout.config.pack, names, seat)
            for line in narrator.log(witnessed(playout.new_events, seat)):
                assert line.rule in rules
                assert "None" not in line.text
                assert not line.text.endswith("!.")
            assert narrator.status(position.view(seat), position.waiting_on, position.winners)
    assert isinstance(plugin.recap(story), plugin.recap_type)


@every_table
@seeded(2)
def test_regular_plays_any_position_legally_and_can_say_why(game, players, seed):
    playout, story = Playout(game, players, seed), []
    for position in playout:
        story += playout.new_events
        if position.waiting_on and playout.rng.randrange(3) == 0:
            seat = position.waiting_on[0]
            adviser = playout.plugin.adviser(playout.config.pack, seat, Random(seed))
            view = position.view(seat)
            move = adviser.choose(view, position.prompt(seat), witnessed(story, seat))
            position.copy().play(seat, move, Chance(Random(seed)))
            assert adviser.explain(view, move)
