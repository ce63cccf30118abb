/** A pack, opened: what is in its box, and how that differs from the built-in game. */
import type { Contents, Piece, Pile } from "../games/contract";
import { games as entries } from "../games/registry";
import { changed, inWords } from "../shell/lobby/optionValues";
import type { GameInfo } from "../shell/wire";
import { fetchPack } from "./api";
import { type Change, changesTo } from "./changes";
import { words } from "./words";

export interface HouseRule {
  label: string;
  value: string;
}

export interface Box extends Contents {
  changes: Change[];
  houseRules: HouseRule[];
}

export async function openBox(game: GameInfo, id?: string): Promise<Box> {
  const [builtIn, pack, printable] = await Promise.all([
    fetchPack(game.name),
    fetchPack(game.name, id),
    entries[game.name]?.loadPrintable(),
  ]);
  const usual = Object.fromEntries(game.options.map((option) => [option.name, option.default]));
  const options = { ...usual, ...pack.rules };
  const seats = Array.from({ length: game.max_players }, (_, seat) => words.seat(seat));
  return {
    ...(printable?.default(pack, options) as Contents),
    changes: changesTo(builtIn, pack),
    houseRules: changed(game.options, options).map((option) => ({
      label: option.label,
      value: inWords(option, options[option.name], seats),
    })),
  };
}

export function changeOf(box: Box, pile: Pile, card: Piece): Change | undefined {
  return box.changes.find(({ table, name }) => table === pile.table && name === card.name);
}

export function countCopies(pieces: { copies: number }[]): number {
  return pieces.reduce((sum, { copies }) => sum + copies, 0);
}
