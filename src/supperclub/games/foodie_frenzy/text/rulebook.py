"""The rules in our own words, true to one table's cards and options. The log names them."""

from collections.abc import Iterator
from typing import Literal

from supperclub.games.base.narration import Rule, listed, spelt
from supperclub.games.foodie_frenzy.cards.actions import ACTIONS
from supperclub.games.foodie_frenzy.model.options import SPARE_SLOT_ROUND, FrenzyOptions
from supperclub.games.foodie_frenzy.model.pack import FrenzyPack
from supperclub.games.foodie_frenzy.model.state import STOP, TOILET, FrenzyConfig
from supperclub.games.foodie_frenzy.rules.setup import PLAYERS, most_players
from supperclub.games.foodie_frenzy.text import rule_details as details

_Entry = tuple[str, Literal["printed", "gap", "change"], str, str]


def _in_play(pack: FrenzyPack) -> set[str]:
    return {*pack.action_pile, *pack.risk_pile, *pack.ability}


# fmt: off
def _card_entries(pack: FrenzyPack, options: FrenzyOptions) -> Iterator[_Entry]:
    """Those that this pack has a use for. Stop! is first, since it bears on all the others."""
    in_play = _in_play(pack)
    effects = {type(effect) for name in in_play for effect in pack.effects[name]}
    for card in sorted(ACTIONS.values(), key=lambda card: card.name != STOP):
        source, text = card.ruling
        if type(card.effects[0]) in effects:
            title = " / ".join(details.names_for(pack, card.name)) or card.name
            sizes = {"tray": spelt(options.tray_size), "grown": spelt(options.biggest_tray)}
            when_full = "you may swap or say no" if options.upgrades else "you only look"
            yield card.kind, source, title, text.format(**sizes, when_full=when_full)
        if card.name == STOP and pack.stops & in_play:
            yield ("chain", "gap", "Chains of Stop!",
                   "After every card, all who hold any card get a moment to answer, and the"
                   " quickest Stop! counts. An odd number of them cancels the first card. Every"
                   " card in the chain is used up, and there is no second play. A Stop! is never"
                   " your turn’s play.")
        if card.name == TOILET:
            yield ("spare_slot", "change", "Help for small trays",
                   f"{'As' if options.spare_slot else 'Only if the table turns it on: as'} round"
                   f" {SPARE_SLOT_ROUND} begins, everyone who has not been to the Toilet gets one"
                   f" more slot. Going later still makes {spelt(options.biggest_tray)}.")


def _own_card_entries(pack: FrenzyPack) -> Iterator[_Entry]:
    own = [card for card in pack.action.own if card.name in pack.action_pile]
    if texts := [f"{card.name}: {card.text}" for card in own if not card.printed_name]:
        yield "own_cards", "change", "This pack’s own cards", " ".join(texts)
    if any(e.who.is_ranked for name in _in_play(pack) for e in pack.effects[name]):
        yield ("ranked", "change", "The richest and the leader",
               "The richest has the most money, and the leader the most points, as the card takes"
               " effect. All who tie count, you included.")


def _ability_entries(pack: FrenzyPack) -> Iterator[_Entry]:
    if abilities := [f"{who.name}: {who.ability_text}" for who in pack.characters if who.ability]:
        yield ("ability", "change", "Abilities",
               f"These happen by themselves, and cannot be stopped. {' '.join(abilities)}")


def _sections(pack: FrenzyPack, options: FrenzyOptions) -> dict[str, list[_Entry]]:
    toilets = listed(details.names_for(pack, TOILET), "or")
    grown = spelt(options.biggest_tray)
    after_toilet = f", or {grown} after {toilets}" if details.names_for(pack, TOILET) else ""
    most = most_players(pack, options.starting_hand)
    players = "Two" if most == PLAYERS[0] else f"Two to {spelt(most)}"
    starter = "Anyone may start" if options.first is None else f"Player {options.first + 1} starts"
    limit = spelt(options.hand_limit)
    return {
        "The idea": [
            ("goal", "printed", "Fill your tray",
             "You are hungry, and loose in a hawker centre. Every dish on your tray scores at the"
             " end, and the best tray wins."),
            ("eating", "printed", "What you can eat",
             "A dish is off limits if it holds an allergy of your character’s, or is hotter than"
             f" your character’s spice number.{details.allergies(pack)}"),
            ("tray", "printed", f"{spelt(options.tray_size).capitalize()} to a tray",
             f"A tray has room for {spelt(options.tray_size, 'dish', 'dishes')}{after_toilet}."),
        ],
        "Setting up": [
            ("setup", "printed", "The deal",
             f"Everyone starts with a character, ${options.starting_money} and"
             f" {spelt(options.starting_hand, 'Action card')}. The Market has"
             f" {spelt(options.market_size, 'dish', 'dishes')} on sale, and the Risks hide in the"
             " Action deck."),
            ("seats", "gap", "Who plays",
             f"{players} can play. Characters are open for all to see, and nobody is dealt a Risk."
             f" {starter}, and a round is one turn each from that player on."),
            ("length", "change", "A shorter Food deck", details.length(pack, options)),
            ("money", "change", "Money",
             "Your money is one sum that everyone can see, and you always get change. The Bank is"
             f" bottomless. {details.bank(pack)}"),
            ("secrets", "gap", "What is secret",
             "Only the Action cards in a hand, the order of the decks and an unopened Risk. You"
             " can see when a Risk is next, because its back is different."),
        ],
        "Your turn": [
            ("turn", "gap", "Draw, play, buy",
             f"Draw {spelt(options.money_draws, 'Money card')} and"
             f" {spelt(options.action_draws, 'Action card')}. Then you may play one Action card,"
             " and after that you may buy one dish. A dish that you get for free is not your"
             " purchase."),
            ("buy", "printed", "Buying",
             "Pay the price of a Market dish that you can eat, and put it on your tray."),
            ("skip", "printed", "Doing nothing",
             "You never have to play or buy, and you draw your cards all the same."),
            ("hand_limit", "printed", f"{spelt(options.hand_limit, 'card').capitalize()} at most",
             f"As your turn ends, throw away Action cards until you hold no more than {limit}."),
            ("upgrade", "change", "A full tray",
             "With no room left you can still get a dish, by giving up one that you have. The old"
             " one is out of the game, and so are its Cherries."
             if options.upgrades else "With no room left, you cannot get another dish."),
            ("refill", "gap", "Restocking",
             "A dish that leaves the Market is replaced straight away."),
            ("reshuffle", "gap", "An empty Action deck",
             "When there is nothing to draw, the discards are shuffled into a new deck, Risks and"
             " all. If there are none, you go without."),
            *_ability_entries(pack),
            ("clock", "gap", "Out of time",
             "When a clock runs out, your turn ends, a Risk is opened and a card goes unstopped."
             " You get the best free dish if it fits, lose your poorest, and discard at random."),
        ],
        "Action cards": [
            ("play", "printed", "One a turn",
             "Each turn you may play a single Action card."),
            ("naming", "gap", "Say what it is for",
             "Name the player and the dishes as you put the card down, before anyone can answer."
             " You cannot aim it at yourself, or play it when it has nothing to work on."),
            *_card_entries(pack, options),
            *_own_card_entries(pack),
        ],
        "Risk cards": [
            ("risk", "printed", "Open it or pass it",
             "Nobody sees a Risk until it is opened. Whoever holds it opens it or hands it to the"
             " next player. If it gets right round to the one who drew it, they have no choice."),
            ("risk_effect", "gap", "Lucky and unlucky",
             f"A Risk acts on whoever opens it. {details.luck(pack)} It takes the place of the card"
             " that was being drawn, and then the turn goes on."),
        ],
        "The end": [
            ("stale", "change", "A Market that nobody wants",
             "If a whole round takes nothing from the Market, its dishes are thrown out and"
             " replaced. If the deck cannot replace them all, the oldest go, and the new round is"
             " the last."),
            ("end", "printed", "The last round",
             "Once a gap in the Market cannot be filled, the game ends with that round."),
            ("scoring", "printed", "Scoring",
             "A dish is worth its points, one more if it is your character’s cuisine, and one more"
             f" for each Cherry.{details.bonuses(pack)}"),
            ("tie", "gap", "Ties",
             "Between equal scores, the richer player wins. If they are equally rich, they share"
             " it."),
        ],
    }
# fmt: on


def rulebook(config: FrenzyConfig) -> list[Rule]:
    return [
        Rule(rule, section, title, text, source)
        for section, entries in _sections(config.pack, config.options).items()
        for rule, source, title, text in entries
    ]
