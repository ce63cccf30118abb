/** The flights and sounds of each event. */
import type { ReactNode } from "react";
import { Card, FLIGHT_MS, fly, Icon, playSound, type Sound } from "../../../kit";
import { ActionBack, FoodBack, RiskBack } from "../cards/Backs";
import { DeckCard, DishCard } from "../cards/Cards";
import { MoneyFace } from "../cards/MoneyFace";
import { type GameEvent, named, type Pack, stopCard, type View } from "../wire";
import { words } from "../words";
import { places } from "./places";

const STAGGER_MS = 110;
const MOST_COINS = 6;
const RISK_MS = 2800;
const SPLASH_MS = 1500;

const { seat: seatOf, onTray, onSale, inChain, inHand } = places;
const picture = (face: ReactNode) => <Card label={words.faceDown}>{face}</Card>;

type Place = string | string[];

/** Sends things one after another, with one sound. Returns how long the last takes to land. */
function send(sound: Sound, from: Place, to: Place, things: ReactNode[], delayMs = 0): number {
  playSound(sound, delayMs);
  for (const [index, what] of things.entries()) {
    fly({ from, to, what, delayMs: delayMs + index * STAGGER_MS });
  }
  return delayMs + FLIGHT_MS + (things.length - 1) * STAGGER_MS;
}

function coins(from: string, to: string, amount: number): number {
  const things = Array(Math.min(amount, MOST_COINS)).fill(
    <Icon emoji="🪙" className="ff-change" />,
  );
  return amount ? send("coin", from, to, things) : 0;
}

/** Starts an event's flights and sounds, and returns how long the next should wait. */
export function perform(event: GameEvent, pack: Pack, view: View): number {
  return moveDishes(event, pack) ?? moveCards(event, pack, view) ?? moveMoney(event) ?? 0;
}

function moveMoney(event: GameEvent): number | undefined {
  switch (event.kind) {
    case "money_drawn": {
      const notes = event.values.map((value) => picture(<MoneyFace value={value} />));
      return send("coin", places.bank, seatOf(event.seat), notes) / 2;
    }
    case "money_changed":
      return event.amount > 0
        ? coins(places.bank, seatOf(event.seat), event.amount)
        : coins(seatOf(event.seat), places.bank, -event.amount);
  }
}

function moveDishes(event: GameEvent, pack: Pack): number | undefined {
  const dish = (name: string) => <DishCard name={name} pack={pack} still />;
  const serve = (name: string, from: Place, to: string, delayMs = 0) => {
    playSound("card", delayMs);
    fly({ from, to, what: dish(name), delayMs, becomesTarget: true });
  };
  const stock = (names: string[], delayMs: number) => {
    for (const [index, name] of names.entries()) {
      serve(name, places.food, onSale(name), delayMs + index * STAGGER_MS);
    }
  };
  const handOver = (name: string, from: number, to: number) =>
    serve(name, [onTray(from, name), seatOf(from)], onTray(to, name));

  switch (event.kind) {
    case "game_began":
      playSound("shuffle");
      stock(event.market, 0);
      return FLIGHT_MS;
    case "dish_bought":
      coins(seatOf(event.seat), places.bank, event.paid);
      serve(event.dish, [onSale(event.dish), places.stall], onTray(event.seat, event.dish));
      // The refill is already drawn, so it must start now to stay hidden until it is dealt.
      return 0;
    case "dish_taken":
      serve(event.dish, [onSale(event.dish), places.food], onTray(event.seat, event.dish));
      return 0;
    case "market_refilled":
      stock([event.dish], FLIGHT_MS / 2);
      return FLIGHT_MS * 1.3;
    case "market_cleared":
      for (const name of event.old) send("whoosh", onSale(name), places.bin, [dish(name)]);
      stock(event.new, FLIGHT_MS);
      return SPLASH_MS;
    case "dish_lost": {
      const from = [onTray(event.seat, event.dish), seatOf(event.seat)];
      const landsMs = send("whoosh", from, places.bin, [dish(event.dish)]);
      return event.reason === "risk" ? landsMs : 0;
    }
    case "dish_stolen":
      playSound("squeak");
      handOver(event.dish, event.target, event.seat);
      return FLIGHT_MS * 1.5;
    case "dishes_exchanged":
      playSound("whoosh");
      handOver(event.give, event.seat, event.target);
      handOver(event.take, event.target, event.seat);
      return FLIGHT_MS * 1.5;
    case "dishes_shown":
      return send(
        "card",
        places.food,
        seatOf(event.seat),
        Array(event.count).fill(picture(<FoodBack />)),
      );
    case "cherry_placed":
      return send("good", places.spotlight, onTray(event.seat, event.dish), [
        <Icon key="" emoji="🍒" />,
      ]);
    case "last_round_called":
      playSound("bell");
      return SPLASH_MS;
    case "round_began":
      if (event.last) playSound("bell");
      return event.last ? SPLASH_MS : 0;
  }
}

function moveCards(event: GameEvent, pack: Pack, view: View): number | undefined {
  const me = view.seat;
  const card = (name: string | null) =>
    name ? <DeckCard name={name} pack={pack} still /> : picture(<ActionBack />);
  const handOf = (seat: number) => (seat === me ? places.hand : seatOf(seat));
  const lay = (name: string, seat: number, link: number) => {
    const from = seat === me ? [inHand(name), places.hand] : seatOf(seat);
    fly({ from, to: inChain(link), what: card(name), becomesTarget: true });
    return FLIGHT_MS;
  };
  const risk = [picture(<RiskBack />)];

  switch (event.kind) {
    case "hand_dealt":
      send("card", places.actions, handOf(event.seat), (event.cards ?? [null]).map(card));
      return STAGGER_MS;
    case "card_drawn":
      return send("card", places.actions, handOf(event.seat), [card(event.card)]);
    case "deck_remade":
      return send("shuffle", places.discards, places.actions, [null, null, null].map(card));
    case "card_played":
      playSound("card");
      return lay(event.play.card, event.play.seat, 0);
    case "stop_played":
      playSound("slam", FLIGHT_MS * 0.8);
      return lay(stopCard(pack), event.seat, event.stops);
    case "play_settled": {
      const { play, stops, cancelled } = event;
      const spent: string[] = Array(stops).fill(stopCard(pack));
      if (cancelled || view.discards.at(-1) === play.card) spent.unshift(play.card);
      send(cancelled ? "bad" : "card", places.spotlight, places.discards, spent.map(card));
      return cancelled ? SPLASH_MS : 0;
    }
    case "card_kept":
      return send("good", places.spotlight, seatOf(event.seat), [card(event.card)]);
    case "tray_grew":
      return send("good", places.spotlight, seatOf(event.seat), [<Icon key="" emoji="🍽️" />]);
    case "cards_discarded":
      return send("card", handOf(event.seat), places.discards, event.cards.map(card));
    case "risk_drawn":
      return send("rattle", places.actions, seatOf(event.seat), risk);
    case "risk_passed":
      return send("whoosh", seatOf(event.seat), seatOf(event.to), risk);
    case "risk_opened":
      playSound("rattle");
      playSound(named(pack.risks, event.card).lucky ? "fanfare" : "bad", FLIGHT_MS);
      return RISK_MS;
  }
}
