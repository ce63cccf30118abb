/** The ways to open a table. */
import { request, tablePath } from "../api";
import { go } from "../route";
import { keepTokens, lastName } from "../wallet";
import type { GameInfo, Opened } from "../wire";
import { words } from "./words";

const GOOD_COMPANY = 4;

export function goodCompany(game: GameInfo): number {
  return Math.min(Math.max(GOOD_COMPANY, game.min_players), game.max_players);
}

export async function playWithBots(game: GameInfo, pack?: string, players = goodCompany(game)) {
  const body = { game: game.name, pack, name: lastName.get() || words.soloName };
  const { code, token } = await request<Opened>("POST", "tables", { body });
  keepTokens(code, [token as string]);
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
