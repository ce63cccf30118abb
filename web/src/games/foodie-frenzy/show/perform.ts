import { playSound } from "../../../kit";
import type { GameEvent, Pack, View } from "../wire";
import { performChain, performHands, performRisk } from "./deck";
import { performMarket, performTrays } from "./dishes";
import { performMoney } from "./money";
import { SPLASH_MS } from "./sending";

export function callsLastRound(event: GameEvent): boolean {
  return event.kind === "last_round_called" || (event.kind === "round_began" && event.last);
}

/** Starts an event's flights and sounds, and returns how long the next should wait. */
export function perform(event: GameEvent, pack: Pack, view: View): number {
  if (callsLastRound(event)) {
    playSound("bell");
    return SPLASH_MS;
  }
  return (
    performMarket(event, pack) ??
    performTrays(event, pack) ??
    performHands(event, pack, view) ??
    performChain(event, pack, view) ??
    performRisk(event, pack) ??
    performMoney(event) ??
    0
  );
}
