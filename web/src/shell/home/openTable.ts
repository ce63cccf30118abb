/** The ways to open a table. */
import { request, tablePath } from "../api/request";
import type { GameInfo, Opened } from "../api/types";
import { lastName, saveTokens } from "../connection/savedSeats";
import { go } from "../route";
import { words } from "./words";

const DEFAULT_PLAYERS = 4;

export function defaultPlayers(game: GameInfo): number {
  return Math.min(Math.max(DEFAULT_PLAYERS, game.min_players), game.max_players);
}

export const soloName = () => lastName.get() || words.soloName;

export async function playWithBots(game: GameInfo, pack?: string, players = defaultPlayers(game)) {
  const body = { game: game.name, pack, name: soloName() };
  await startWithBots(await request<Opened>("POST", "tables", { body }), players);
}

/** For a table that has only its host. */
export async function startWithBots({ code, token }: Opened, players: number): Promise<void> {
  saveTokens(code, [token as string]);
  for (let seated = 1; seated < players; seated++) {
    await request("POST", tablePath(code, "/bots"), { token, body: {} });
  }
  await request("POST", tablePath(code, "/start"), { token });
  go({ code });
}

/** The table is empty, and whoever first gives a name is its host. */
export async function openTable(game: GameInfo, screen: boolean, pack?: string): Promise<void> {
  const { code } = await request<Opened>("POST", "tables", { body: { game: game.name, pack } });
  go({ code, screen });
}
