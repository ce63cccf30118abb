/** The designer's private page. */
import { useCallback, useState } from "react";
import { games as entries } from "../../games/registry";
import { root } from "../../kit/baseUrl";
import { Refusal } from "../../shell/api/request";
import type { GameInfo } from "../../shell/api/types";
import { Loading, Notice } from "../../shell/components/Notice";
import { Wordmark } from "../../shell/components/Wordmark";
import { useTheme, useTitle } from "../../shell/hooks/document";
import { useLoaded } from "../../shell/hooks/useLoaded";
import { workshopAddress } from "../../workshop/api";
import { asDesigner, keepFinalRefusal, playAddress } from "../api";
import { Gone } from "../Gone";
import { forgetPlaytest, type Key, savePlaytest, takeSecret } from "../savedPlaytests";
import type { Results } from "../types";
import { words } from "../words";
import { Comments } from "./Comments";
import { Comparison } from "./Comparison";
import { Games, Untaken } from "./Games";
import { Overview } from "./Overview";
import { Keeping, Sharing, Versions } from "./Sidebar";

const REFRESH_MS = 10_000;

export function ResultsPage({ id, games }: { id: string; games: GameInfo[] }) {
  const [key] = useState(() => ({ id, secret: takeSecret(id) ?? "" }));
  // A new object asks again, for the same version too.
  const [wanted, setWanted] = useState<{ version?: number }>({});
  const [deleted, setDeleted] = useState(false);
  const load = useCallback(() => loadResults(key, wanted.version), [key, wanted]);
  const results = useLoaded(load, REFRESH_MS);
  if (deleted) return <Deleted />;
  if (results instanceof Refusal) {
    return results.reason === "not_found" ? <Gone why={results.message} /> : <NotYours id={id} />;
  }
  const game = games.find(({ name }) => name === results?.game);
  if (!results || !game) return <Loading />;
  const show = (version: number) => setWanted({ version });
  return (
    <>
      <Head name={results.name} game={game} />
      <main className="pt-page">
        <div className="pt-column pt-side">
          <Sharing id={id} current={results.current} />
          <Versions results={results} onChoose={show} />
        </div>
        <div className="pt-column pt-main" key={results.version}>
          <Overview designer={key} results={results} onChange={() => show(results.version)} />
          {results.games.length > 0 && (
            <>
              <Comments results={results} />
              <Games games={results.games} game={game} />
              <Untaken uptakes={results.uptakes} />
              <Comparison designer={key} results={results} game={game} />
            </>
          )}
        </div>
        <Keeping designer={key} results={results} onDeleted={() => setDeleted(true)} />
      </main>
    </>
  );
}

async function loadResults(key: Key, version?: number): Promise<Results | Refusal> {
  const route = version ? `/results?version=${version}` : "/results";
  const results = await asDesigner<Results>(key, "GET", route).catch(keepFinalRefusal);
  if (!(results instanceof Refusal))
    savePlaytest({ ...key, game: results.game, name: results.name });
  else if (results.reason === "not_found") forgetPlaytest(key.id);
  return results;
}

function Head({ name, game }: { name: string; game: GameInfo }) {
  useTheme(entries[game.name]?.theme ?? "");
  useTitle(words.title(name));
  return (
    <header>
      <div className="pt-head">
        <a href={root.href}>
          <Wordmark />
        </a>
        <a href={workshopAddress}>{words.workshop}</a>
        <h1 dir="auto">{name}</h1>
        <span className="pill">{game.title}</span>
      </div>
      <div className="trim" />
    </header>
  );
}

function NotYours({ id }: { id: string }) {
  return (
    <Notice icon="🔒" title={words.notYours}>
      <p>{words.notYoursHelp}</p>
      <a className="button button-go button-big" href={playAddress(id)}>
        {words.playIt}
      </a>
    </Notice>
  );
}

function Deleted() {
  return (
    <Notice icon="🧹" title={words.deleted}>
      <a className="button button-go button-big" href={workshopAddress}>
        {words.backToWorkshop}
      </a>
    </Notice>
  );
}
