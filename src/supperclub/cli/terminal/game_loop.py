"""One game in the terminal, from the deal to the winner."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import cycle
from pathlib import Path
from random import Random
from time import sleep
from typing import Any

import msgspec
from rich.console import Console

from supperclub.bots.characters import cast_of
from supperclub.bots.reactions import Commentary
from supperclub.cli.terminal.keyboard import Keyboard
from supperclub.cli.terminal.move_menu import MoveMenu
from supperclub.cli.terminal.questions import Questions
from supperclub.cli.terminal.seated_bot import SeatedBot
from supperclub.engine.chance import Chance
from supperclub.engine.events import Events, witnessed
from supperclub.engine.game import Pack
from supperclub.engine.position import Position
from supperclub.engine.prompts import Prompt, WireMove
from supperclub.games.base.pace import Timer, Window
from supperclub.games.line_up import name_bot
from supperclub.games.registry import find_plugin
from supperclub.tables.seats.seating import STAND_IN


class TerminalGame:
    """With a keyboard, the person has seat 0. Without, they watch as a spectator."""

    def __init__(
        self,
        game: str,
        players: int,
        rng: Random,
        keyboard: Keyboard | None,
        bot_delay: float,
        *,
        bots: Sequence[str] = (STAND_IN,),
        pack: Pack | None = None,
        options: Mapping[str, Any] | None = None,
    ) -> None:
        """The bots take the free seats in order, and are repeated if there are too few."""
        self._plugin = plugin = find_plugin(game)
        self._keyboard = keyboard
        self._bot_delay = bot_delay
        self._seat = 0 if keyboard else None
        self._console = Console(markup=False, emoji=False, highlight=False)
        self._pack = pack = pack or plugin.built_in_pack
        config = plugin.game.configure(pack, options or {}, players)
        self._cast = cast = cast_of(players, rng)
        names = [character.name for character in cast]
        self._rules = plugin.rulebook(config)
        if keyboard:
            names[0] = "You"
        self._narrator = plugin.narrator(pack, names, self._seat)
        self._menus = plugin.menus(pack, names, self._seat)
        free_seats = [seat for seat in range(players) if seat != self._seat]
        self._bots = {
            seat: SeatedBot(
                name_bot(plugin, spec, Path.cwd()), cast[seat], pack, seat, Random(rng.random())
            )
            for seat, spec in zip(free_seats, cycle(bots))
        }
        self._in_character = {
            seat: names[seat] for seat, bot in self._bots.items() if plugin.has_character(bot.level)
        }
        self._commentary = Commentary(plugin.find_cue)
        self._chance = Chance(rng)
        self._position, self._events = Position.deal(plugin.game, config, players, self._chance)

    def run(self) -> None:
        position = self._position
        self._console.rule(self._plugin.game.title)
        if self._keyboard:
            self._console.print("Answer by number. At any question, you can type help or hint.")
        self._introduce_bots()
        self._narrate(self._events)
        while waiting := position.waiting_on:
            seat = waiting[0]
            prompt = position.prompt(seat)
            assert prompt is not None
            self._add_remarks()
            if bot := self._bots.get(seat):
                events = position.play(seat, bot.move(position, prompt, self._events), self._chance)
            else:
                events = self._ask(seat, prompt)
            self._events += events
            self._narrate(events)
            self._react(events)
        self._show_table()

    def _introduce_bots(self) -> None:
        for character in map(self._cast.__getitem__, self._in_character):
            taste = self._plugin.tastes.get(character.temperament, "is playing")
            self._console.print(f"{character.name}, the {character.temperament}, {taste}.")

    def _add_remarks(self) -> None:
        """On words alone, so that a seed gives the same game everywhere."""
        critic, position = self._plugin.critic, self._position
        if critic and critic.round_to_judge(position.state) and len(position.waiting_on) == 1:
            seen = witnessed(self._events, None)
            verdicts = critic.judge(self._pack, position.view(None), seen, with_model=False)
            critic.add_remarks(position.state, verdicts, seen)

    def _react(self, events: Events) -> None:
        if isinstance(self._plugin.pace.clock(self._position.state), Window):
            return
        if comment := self._commentary.on_step(witnessed(events, None), self._in_character):
            self._console.print(f"{self._cast[comment.seat].name}: “{comment.line}”")

    def _ask(self, seat: int, prompt: Prompt) -> Events:
        assert self._keyboard is not None
        position = self._position
        clock = self._plugin.pace.clock(position.state)
        if isinstance(clock, Window) and len(prompt.offers) == 1:
            return position.time_out(seat, self._chance)
        self._show_table()
        questions = Questions(
            self._console,
            self._keyboard,
            self._rules,
            self._show_table,
            partial(self._advise, seat, prompt),
            seconds=clock.seconds if isinstance(clock, Timer) else None,
        )
        try:
            move = MoveMenu(questions, self._menus, position.view(seat)).choose(prompt)
            return position.play(seat, move, self._chance)
        except TimeoutError:
            return position.time_out(seat, self._chance)
        finally:
            self._console.print()

    def _advise(self, seat: int, prompt: Prompt) -> tuple[WireMove, str]:
        """Seeded by the prompt, so that a hint is the same twice and changes nothing else."""
        adviser = self._plugin.adviser(self._pack, seat, Random(prompt.id))
        view = self._position.view(seat)
        move = adviser.choose(view, prompt, witnessed(self._events, seat))
        return msgspec.to_builtins(move), adviser.explain(view, move)

    def _show_table(self) -> None:
        view = self._position.view(self._seat)
        self._console.rule()
        self._console.print("\n".join(self._menus.table(view)))
        self._console.print()
        headline = self._narrator.status(view, self._position.waiting_on, self._position.winners)
        self._console.print(headline, style="bold")

    def _narrate(self, events: Events) -> None:
        seen = witnessed(events, self._seat)
        if lines := self._narrator.log(seen):
            self._console.print("\n".join(line.text for line in lines))
            sleep(self._bot_delay * max(1, sum(map(self._plugin.pace.linger, seen))))
