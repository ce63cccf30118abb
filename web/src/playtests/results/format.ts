import type { GameInfo } from "../../shell/api/types";
import { inWords } from "../../shell/options/optionValues";
import type { Figure } from "../types";
import { words } from "../words";

type Format = (value: number) => string;

export const percent: Format = (share) => `${Math.round(share * 100)}%`;
export const decimal: Format = (value) => String(Math.round(value * 10) / 10);
export const minutes: Format = (value) => (value < 10 ? decimal(value) : String(Math.round(value)));

export function rangeOf({ low, high }: Figure, format: Format): string | undefined {
  return low === null || high === null ? undefined : words.between(format(low), format(high));
}

export function dateOf(seconds: number, timeStyle?: "short"): string {
  return new Date(seconds * 1000).toLocaleString("en-GB", { dateStyle: "medium", timeStyle });
}

export function optionsInWords(game: GameInfo, values: Record<string, unknown>): string[] {
  const seats = Array.from({ length: game.max_players }, (_, seat) => words.seat(seat));
  return game.options
    .filter(({ name }) => name in values)
    .map((option) => `${option.label}: ${inWords(option, values[option.name], seats)}`);
}
