"""The rules in our own words, true to one table's cards and options. The log names them."""

from collections.abc import Iterator
from typing import Literal

from msgspec import structs

from supperclub.games.base.narration import Rule, counted, full_stop, listed, spelt
from supperclub.games.recipe_for_disaster.cards.specials import SPECIALS
from supperclub.games.recipe_for_disaster.model.options import Options
from supperclub.games.recipe_for_disaster.model.pack import KitchenPack
from supperclub.games.recipe_for_disaster.model.state import KitchenConfig

_Entry = tuple[str, Literal["printed", "gap", "change"], str, str]


def _sections(pack: KitchenPack, options: Options) -> dict[str, list[_Entry]]:
    specials = [f"{card.copies} {card.name}" for card in pack.specials if card.copies]
    starter = (
        "The last person to have cooked" if options.first is None else f"Chef {options.first + 1}"
    )
    drawers = "Whoever served draws in full, in serving order, however few cards they played."
    if options.restock_to:
        drawers = "Everyone who is short draws, in seat order, even from a closed kitchen."
    return {
        "The game": [
            ("round", "printed", "One order, many chefs",
             "Each round turns up an order of four ingredients, and everyone cooks it. Gather what"
             " you can, serve it with a straight face, and collect stars. The chef on the last"
             " winner’s left starts the next round."),
            ("game-end", "gap", "Winning",
             "Play stops after a round that leaves a chef with"
             f" {counted(options.turnips, 'Golden Turnip')}, or when no order is left. Most turnips"
             " wins. Among equals, the last round’s winner comes first, then whoever scored more"
             " in that round. Any still equal share the win."),
            ("set-up", "printed", "Setting up",
             f"Three to six can play. The Market gets {counted(options.market_size, 'ingredient')},"
             f" the Dumpster {counted(options.dumpster_start, 'card')} and each chef"
             f" {options.starting_hand}. {starter} starts, and turns go clockwise. The Fridge has"
             " 4, 3, 2 or 1 Time’s Up cards for 3, 4, 5 or 6 chefs."),
            ("cards", "gap", "The cards",
             "The printed rules list no cards. With this pack’s ingredients and orders go"
             f" {full_stop(listed(specials) if specials else 'no Specials')} Turnips and strikes"
             " never run out."),
            ("secrets", "gap", "What is secret",
             "You can count a hand or a pile, but not look at it, and discards go face down."
             " Everyone sees what is taken from the Market or the Dumpster, each Special played,"
             " and each roll. Nobody is told who gave a review or a vote."),
        ],
        "Your turn": [
            ("fridge", "printed", "Check the Fridge",
             "You get one action a turn. This one throws an ingredient into the Dumpster, and then"
             " draws you the Fridge’s top card."),
            ("market", "printed", "Go to the Market",
             f"Throw out {spelt(options.market_cost, 'ingredient')} and choose one from the Market."
             " The gap stays until the round is over."),
            ("dive", "printed", "Dive in the Dumpster",
             f"It costs no cards. You have {options.dive_seconds} seconds to fish out one"
             " ingredient, never a Special, and everyone sees what you got."),
            ("dive-ends", "change", "How a dive ends",
             "The whole heap is yours to search, freshly jumbled, so long as it has a card in it."
             " Take one or close the lid, and you roll the die. Run out of time, and you get a"
             " strike with no card and no roll."),
            ("bell", "printed", "Ring the bell",
             "Ringing ends your own prep. Each rival who is still open has one last turn, and then"
             " dishes are served."),
            ("passing", "change", "Passing",
             "You cannot ring on your own first turn of a round, or after somebody else has. Those"
             " are the only turns on which you may pass."),
            ("empty-fridge", "gap", "An empty Fridge",
             "When the Fridge has no card that could be kept, the Dumpster is shuffled into it and"
             f" starts again with {counted(options.dumpster_start, 'card')}, or half of them all if"
             " that is fewer. If that does not help, the draw is lost."),
        ],
        "The Health Inspector": [
            ("inspector", "printed", "The die",
             f"Every dive ends with a roll. {_strike_on(options.dive_caught)} the Health Inspector"
             " sees you, and that is a strike."),
            ("strikes", "printed", "Strikes",
             "Each strike costs you the best review that you have left. Your dish points are safe,"
             " and strikes are forgotten when the round ends."),
            ("shut-down", "printed", "Shut down",
             f"With {spelt(options.strike_limit, 'strike')}, your kitchen closes until the next"
             " round. You take no turns and serve no dish, but you do review the others."),
            ("all-shut-down", "gap", "Closed kitchens",
             "A closed kitchen keeps its hand and its vote, and gets no points and no restock. One"
             " chef left open plays on until the bell. With none, the round has no winner, and the"
             " start moves one seat to the left."),
        ],
        "Special cards": [
            ("specials", "printed", "Playing a Special",
             "It is your action for the turn. Do what it says, put it in the Dumpster, and draw a"
             " card in its place."),
            ("special-limits", "gap", "What Specials cannot do",
             "They cannot be spent at the Fridge or the Market, or served. They do work after the"
             " bell, and Rats! can hit the chef who rang it, though not one who is shut down."),
            *_entry_for(pack, "Rats!",
             f"Pick a rival to roll the die. {_strike_on(options.rats_caught)} they get a strike."),
            *_entry_for(pack, "Change of Mind",
             "Look at the next two orders. One becomes what everybody is cooking, and the other"
             " goes under the deck."),
            ("old-orders", "gap", "Old orders",
             "An order that is served or replaced never comes back. Only you see the two that"
             " Change of Mind offers. With one order left it offers that, and with none it cannot"
             " be played."),
            *_entry_for(pack, "Cook the Books!",
             f"Rearrange the Fridge’s top {spelt(options.peek_cards, 'card')} in secret. The one"
             " that you leave on top is the one that you then draw."),
            ("times-up", "printed", "Time’s Up",
             "Draw this during prep and you ring the bell, ready or not."),
            ("times-up-replaced", "change", "After Time’s Up",
             "It rings even on a first turn, then goes to the Dumpster, and you draw again. Once"
             " the bell has rung it is quietly shuffled back, so no hand ever holds one."),
            ("dealt-specials", "change", "Specials in the deal",
             "The leaflet’s note about shuffling back a card met in the deal or the restock sits"
             " under Cook the Books! We take it to mean Time’s Up. You keep any other Special."),
            *_own_card_entries(pack, options),
        ],
        "Serving and scoring": [
            ("presenting", "printed", "The pitch",
             "From the chef who rang, each in turn serves four ingredients and talks them up. A"
             " wrong ingredient is your chance to be persuasive."),
            ("short-dish", "gap", "Short of ingredients, or words",
             "With fewer than four ingredients you serve all that you have, even none. A typed"
             " pitch is up to 280 characters, and may be empty."),
            ("dish-points", "printed", "Dish points",
             f"An ingredient that the order names is worth {options.exact_points}. Another from the"
             f" same food group is worth {options.group_points}."),
            ("one-card-each", "change", "One card for each ingredient",
             "Each of the order’s ingredients scores once. Exact cards are paired off first, and"
             " stand-ins fill what is left. Four Tomatoes do not make a Pizza."),
            ("perfect", "printed", "A perfect dish",
             "Serve the very four ingredients ordered and you get a Golden Turnip, whoever wins"
             " the round."),
            ("reviews", "printed", "Reviews",
             "You hold one star card for each rival, counting down from 5. Give one to each rival"
             " dish, face down. A star is a point."),
            ("spare-stars", "gap", "Spare star cards",
             "Everyone reviews at once. If there are fewer dishes than cards, you choose which"
             " cards to use. The stars are turned over together, in order of size."),
            ("round-winner", "printed", "Winning a round",
             "Add dish points to stars. The highest total takes a Golden Turnip."),
            ("tie-break", "printed", "A tie",
             "Each chef in the tie adds a fifth ingredient and argues for it. The others vote for"
             " the winner."),
            ("roll-off", "gap", "Still tied",
             "The fifth ingredient scores nothing, and a chef who has none goes without. If the"
             " vote is level, or there is nobody to vote, the highest roll of the die wins."),
        ],
        "Between rounds": [
            ("restock", "printed", "Restock",
             f"Dishes are scraped into the Dumpster. {_restock(options)} If the Fridge cannot"
             " manage that for everyone, shuffle the Dumpster into it first. Then fill the Market’s"
             " gaps with ingredients."),
            ("restock-draws", "change", "Who draws what",
             f"{drawers} Time’s Up is not counted when judging whether the Fridge has enough. There"
             " is no restock after the last round."),
            ("clocks", "gap", "If your time runs out",
             "You pass if you may, and otherwise ring. What you had begun of a dish, an extra"
             " ingredient, your stars, a vote or Cook the Books! counts, and the rest is filled"
             " in: a dish with your best cards, stars and votes by dish points, and any other"
             " choice with the first card on offer. A dive gives no card."),
        ],
    }  # fmt: skip


def _restock(options: Options) -> str:
    if options.restock_to:
        return f"Draw a card for each ingredient that you are short of {options.restock_to}."
    draws = options.restock_draws
    return f"Draw {counted(draws, 'card')}, or {draws + 1} after a tie-break."


def _strike_on(highest: int) -> str:
    rolls = listed(map(str, range(1, highest + 1)), "or")
    return f"On {rolls}" if highest else "On a 0, which no die shows,"


def _entry_for(pack: KitchenPack, printed: str, text: str) -> list[_Entry]:
    """Under the names that the card has in this pack, if it is there, or its effect is."""
    card, held = (
        SPECIALS[printed],
        [pack.special[each.name] for each in pack.specials if each.copies],
    )
    if not any(type(effect) is type(card.effects[0]) for each in held for effect in each.effects):
        return []
    names = [each.name for each in held if each.printed_name == printed]
    return [(card.rule, "printed", " / ".join(names) or printed, text)]


def _own_card_entries(pack: KitchenPack, options: Options) -> Iterator[_Entry]:
    own = [
        each for each in pack.specials if each.copies and not pack.special[each.name].printed_name
    ]
    if own:
        numbers = structs.asdict(options)
        texts = " ".join(f"{each.name}: {each.text.format_map(numbers)}" for each in own)
        yield "own-cards", "change", "This pack’s own cards", texts
    if any(effect.who.is_ranked for each in own for effect in pack.special[each.name].effects):
        ranks = (
            "The richest holds the most cards, and the leader has the most Golden Turnips, as the"
            " card is played. All who tie count, you included."
        )
        yield "ranked", "change", "The richest and the leader", ranks


def rulebook(config: KitchenConfig) -> list[Rule]:
    return [
        Rule(rule, section, title, text, source)
        for section, entries in _sections(config.pack, config.options).items()
        for rule, source, title, text in entries
    ]
