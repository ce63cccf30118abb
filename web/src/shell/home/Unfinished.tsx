import { games as entries } from "../../games/registry";
import { Icon, Name } from "../../kit";
import { type Refusal, request, tablePath } from "../api";
import { addressOf } from "../route";
import { useLoaded } from "../useLoaded";
import { forgetTable, wallet } from "../wallet";
import type { GameInfo, Snapshot } from "../wire";
import { words } from "./words";

const IN_SIGHT = 2;

/** Without a token, since a seat's request would wake the table's bots and clocks. */
async function peek(code: string): Promise<Snapshot[]> {
  try {
    const table = await request<Snapshot>("GET", tablePath(code));
    return table.status === "over" ? [] : [table];
  } catch (refusal) {
    if ((refusal as Refusal).reason === "not_found") forgetTable(code);
    return [];
  }
}

const findUnfinished = async () =>
  (await Promise.all(wallet.get().map(({ code }) => peek(code)))).flat();

export function Unfinished({ games }: { games: GameInfo[] }) {
  const tables = useLoaded(findUnfinished);
  if (!tables?.length) return null;
  return (
    <section className="unfinished">
      <h2>{words.unfinished}</h2>
      <Tables tables={tables.slice(0, IN_SIGHT)} games={games} />
      {tables.length > IN_SIGHT && (
        <details className="fold">
          <summary>{words.more(tables.length - IN_SIGHT)}</summary>
          <Tables tables={tables.slice(IN_SIGHT)} games={games} />
        </details>
      )}
    </section>
  );
}

function Tables({ tables, games }: { tables: Snapshot[]; games: GameInfo[] }) {
  return (
    <ul>
      {tables.map(({ code, game, status, seats }) => (
        <li key={code}>
          <a className="paper" href={addressOf({ code })}>
            <Icon emoji={entries[game]?.icon ?? "🍲"} />
            <strong>{games.find(({ name }) => name === game)?.title}</strong>
            <span className="pill">{code}</span>
            <Name>
              {status === "lobby" ? words.waiting : seats.map(({ name }) => name).join(", ")}
            </Name>
          </a>
        </li>
      ))}
    </ul>
  );
}
