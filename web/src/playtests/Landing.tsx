/** Where the shared link leads. */
import { useCallback } from "react";
import type { GameEntry } from "../games/contract";
import { games as entries } from "../games/registry";
import { Button } from "../kit";
import { Refusal, request } from "../shell/api/request";
import type { GameInfo, Opened } from "../shell/api/types";
import { GameBanner } from "../shell/components/GameBanner";
import { Loading } from "../shell/components/Notice";
import { defaultPlayers, soloName, startWithBots } from "../shell/home/openTable";
import { useTheme, useTitle } from "../shell/hooks/document";
import { useAsyncAction } from "../shell/hooks/useAsyncAction";
import { useLoaded } from "../shell/hooks/useLoaded";
import { PlaytestNotice } from "../shell/playtest/PlaytestNotice";
import { go } from "../shell/route";
import { keepFinalRefusal, playtestPath } from "./api";
import { Gone } from "./Gone";
import type { PlaytestLink } from "./types";
import { words } from "./words";

export function Landing({ id, games }: { id: string; games: GameInfo[] }) {
  const link = useLoaded(
    useCallback(() => request<PlaytestLink>("GET", playtestPath(id)).catch(keepFinalRefusal), [id]),
  );
  if (link instanceof Refusal) return <Gone why={link.message} />;
  const game = games.find(({ name }) => name === link?.game);
  return link && game ? <Welcome {...{ id, link, game }} /> : <Loading />;
}

function Welcome({ id, link, game }: { id: string; link: PlaytestLink; game: GameInfo }) {
  const entry = entries[game.name] as GameEntry;
  const { run } = useAsyncAction();
  useTheme(entry.theme);
  useTitle(words.title(link.name));
  const open = (body = {}) => request<Opened>("POST", playtestPath(id, "/tables"), { body });
  const host = (screen: boolean) => run(async () => go({ code: (await open()).code, screen }));
  const alone = async () => startWithBots(await open({ name: soloName() }), defaultPlayers(game));
  return (
    <main className="centred">
      <div className="box paper join">
        <GameBanner entry={entry} />
        <div className="box-words">
          <h1 dir="auto">{link.name}</h1>
          <p>
            {words.versionOf(game.title, link.version)} {words.afterwards}
          </p>
          <PlaytestNotice />
          <div className="box-buttons">
            <Button tone="go" big onPress={() => host(false)}>
              {words.host}
            </Button>
            <Button big onPress={() => run(alone)}>
              {words.playWithBots}
            </Button>
            <Button tone="quiet" onPress={() => host(true)}>
              {words.asScreen}
            </Button>
          </div>
        </div>
      </div>
    </main>
  );
}
