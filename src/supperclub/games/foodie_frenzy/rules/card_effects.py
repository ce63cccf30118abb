"""A card taking effect: each effect in order, on each of its players in turn."""

from supperclub.engine.chance import Chance
from supperclub.engine.events import Events
from supperclub.games.foodie_frenzy.model.events import AbilityUsed, Play
from supperclub.games.foodie_frenzy.model.state import EffectDue, Frenzy, Player, Spend


def begin(game: Frenzy, play: Play) -> None:
    """The effects wait on the stack, so that a question from one is answered before the next."""
    effects, pending = game.config.pack.effects[play.card], game.pending
    if not effects[0].stays:
        pending.append(Spend(play.card))
    under = len(pending)
    for number, effect in enumerate(effects):
        for seat in effect.seats(game, play.seat, len(game.players), play.target):
            pending[under:under] = [EffectDue(play, number, seat)] * effect.times


def use_ability(game: Frenzy, player: Player) -> AbilityUsed:
    begin(game, Play(player.seat, player.character))
    return AbilityUsed(player.seat, player.character)


def happen(game: Frenzy, due: EffectDue, chance: Chance) -> Events:
    effect = game.config.pack.effects[due.play.card][due.effect]
    return effect.happen(game, game.players[due.seat], due.play, chance)
