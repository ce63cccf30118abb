"""The critic at a game: it judges a round's pitches together, and has a line for each dish."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from supperclub.engine.events import Event
from supperclub.games.recipe_for_disaster.critic import loading
from supperclub.games.recipe_for_disaster.critic.remarks import remark_on
from supperclub.games.recipe_for_disaster.critic.verdict import Verdict
from supperclub.games.recipe_for_disaster.critic.word_critic import WordCritic, word_critic
from supperclub.games.recipe_for_disaster.model.events import RoundEnded
from supperclub.games.recipe_for_disaster.model.pack import KitchenPack
from supperclub.games.recipe_for_disaster.model.results import DishScore
from supperclub.games.recipe_for_disaster.model.state import Kitchen
from supperclub.games.recipe_for_disaster.model.view import KitchenView

Verdicts = dict[int, list[Verdict]]
"""By seat: on the dish's pitch, and then on the tie-break's if there is one."""


def judge_round(critic: WordCritic, view: KitchenView, earlier: tuple[str, ...]) -> Verdicts:
    """In the order that they were given, so that of two like pitches the second is the repeat."""
    dishes, garnished = [], []
    for seat in view.lineup:
        chef = view.chefs[seat]
        cards = tuple(chef.dish or ())
        dishes.append((seat, cards, chef.pitch))
        if chef.garnish:
            garnished.append((seat, (*cards, chef.garnish), chef.garnish_pitch))
    aloud = view.options.pitch == "aloud"
    return _judge_in_turn(critic, view.order, (*dishes, *garnished), earlier, aloud)


@lru_cache(maxsize=32)
def _judge_in_turn(
    critic: WordCritic,
    order: str,
    pitches: tuple[tuple[int, tuple[str, ...], str], ...],
    earlier: tuple[str, ...],
    aloud: bool,
) -> Verdicts:
    """Cached, since every reviewer asks the same."""
    heard = [*earlier]
    verdicts: Verdicts = {seat: [] for seat, _, _ in pitches}
    for seat, cards, pitch in pitches:
        # Where people speak, a bot's typed pitch must not count for more than theirs.
        verdicts[seat].append(critic.judge(order, cards, None if aloud else pitch, heard))
        heard.append(pitch)
    return verdicts


def dishes_served(events: Iterable[Event]) -> list[DishScore]:
    """In the rounds that are over."""
    return [dish for each in events if isinstance(each, RoundEnded) for dish in each.result.dishes]


class KitchenCritic:
    def wants_model(self) -> bool:
        return loading.wants_model()

    def load_model(self) -> str | None:
        return loading.load_model()

    def round_to_judge(self, state: Kitchen) -> int | None:
        return state.round if state.step in ("review", "vote") else None

    def judge(
        self, pack: KitchenPack, view: KitchenView, events: Sequence[Event], with_model: bool
    ) -> Verdicts:
        critic = loading.best_critic(pack) if with_model else word_critic(pack)
        earlier = [
            each for dish in dishes_served(events) for each in (dish.pitch, dish.garnish_pitch)
        ]
        return judge_round(critic, view, tuple(earlier))

    def add_remarks(self, state: Kitchen, verdicts: Verdicts, events: Sequence[Event]) -> None:
        if unremarked := [seat for seat in verdicts if not state.chefs[seat].remark]:
            said = [dish.remark for dish in dishes_served(events)]
            for seat in unremarked:
                said.append(remark_on(verdicts[seat][0], said))
                state.chefs[seat].remark = said[-1]
