import { useCallback, useEffect, useRef } from "react";
import type { GameEntry } from "../games/contract";
import { games as entries } from "../games/registry";
import { announce, Icon, useStore } from "../kit";
import { request, tablePath } from "./api";
import { useLine } from "./connection/useLine";
import { Frame } from "./frame/Frame";
import { Reactions } from "./frame/Reactions";
import { CodeBox } from "./home/CodeBox";
import { Join } from "./lobby/Join";
import { Lobby } from "./lobby/Lobby";
import { Loading, Notice } from "./Notice";
import { useTheme } from "./page";
import { addressOf } from "./route";
import { type Sitting, SittingContext } from "./sitting";
import { useLoaded } from "./useLoaded";
import { tokensFor, wallet } from "./wallet";
import type { GameInfo } from "./wire";
import { words } from "./words";

interface Props {
  code: string;
  screen: boolean;
  /** The token that this tab last showed. */
  chosen: string | null;
  games: GameInfo[];
}

export function TablePage({ code, screen, chosen, games }: Props) {
  useStore(wallet);
  const tokens = screen ? [] : tokensFor(code);
  const heard = useLine(code, tokens.find((each) => each === chosen) ?? tokens[0] ?? null);
  if (heard?.ended) return <NoTable why={heard.ended.message} />;
  const game = games.find(({ name }) => name === heard?.feed?.snapshot.game);
  const entry = entries[game?.name ?? ""] as GameEntry;
  return (
    <>
      {heard?.feed && game ? (
        <Room {...heard.feed} {...{ line: heard.line, games, game, entry, screen }} />
      ) : (
        <Loading />
      )}
      <Reconnecting lost={heard?.lost ?? false} />
    </>
  );
}

function Room(props: Omit<Sitting, "pack">) {
  const { snapshot, line, entry, screen } = props;
  const { code, token } = line;
  useTheme(entry.theme);
  // With the token, since a seat is let in even when its address has tried too many wrong codes.
  const pack = useLoaded(
    useCallback(() => request("GET", tablePath(code, "/pack"), { token }), [code, token]),
  );
  const parts = useLoaded(entry.load)?.default;
  if (!pack || !parts) return <Loading />;
  const waiting = snapshot.seat === null && !screen ? <Join /> : <Lobby />;
  return (
    <SittingContext value={{ ...props, pack }}>
      {snapshot.status === "lobby" ? waiting : <Frame parts={parts} />}
      <Reactions />
    </SittingContext>
  );
}

function NoTable({ why }: { why: string }) {
  return (
    <Notice icon="🕵️" title={words.noTable}>
      <p>{why}</p>
      <CodeBox />
      <a className="button button-quiet" href={addressOf({})}>
        {words.home}
      </a>
    </Notice>
  );
}

function Reconnecting({ lost }: { lost: boolean }) {
  const wasLost = useRef(false);
  useEffect(() => {
    if (wasLost.current && !lost) announce(words.reconnected);
    wasLost.current = lost;
  }, [lost]);
  const aerial = <Icon emoji="📡" />;
  return (
    <div role="alert" data-live-announcer="true">
      {lost ? (
        <p className="toast toast-lost" data-overlaps>
          {aerial} {words.reconnecting}
        </p>
      ) : (
        // Fetched now, while there is a server to fetch it from.
        <span hidden>{aerial}</span>
      )}
    </div>
  );
}
