import { Icon } from "../../../kit";
import { MoneyFace } from "../cards/faces";
import { places } from "../table/places";
import type { GameEvent } from "../wire";
import { type HoldMs, picture, send } from "./sending";

const MOST_COINS = 6;

/** From the Bank, or to it if the amount is below zero. */
export function pay(seat: number, amount: number): number {
  if (!amount) return 0;
  const coin = <Icon emoji="🪙" className="ff-change" />;
  const coins = Array(Math.min(Math.abs(amount), MOST_COINS)).fill(coin);
  const purse = places.seat(seat);
  return amount > 0
    ? send("coin", places.bank, purse, ...coins)
    : send("coin", purse, places.bank, ...coins);
}

export function performMoney(event: GameEvent): HoldMs {
  if (event.kind === "money_changed") return pay(event.seat, event.amount);
  if (event.kind !== "money_drawn") return;
  const notes = event.values.map((value) => picture(<MoneyFace value={value} />));
  return send("coin", places.bank, places.seat(event.seat), ...notes) / 2;
}
