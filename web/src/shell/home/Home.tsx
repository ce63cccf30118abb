import "./home.css";
import { useId, useState } from "react";
import { games as entries } from "../../games/registry";
import { Button, Icon } from "../../kit";
import { describeWorkshop, workshopAddress } from "../../workshop/api";
import { BoxLid } from "../BoxLid";
import { Credits } from "../Credits";
import { useErrand } from "../useErrand";
import { useLoaded } from "../useLoaded";
import { Wordmark } from "../Wordmark";
import type { GameInfo } from "../wire";
import { words as shellWords } from "../words";
import { CodeBox } from "./CodeBox";
import { openTable, playWithBots } from "./opening";
import { Unfinished } from "./Unfinished";
import { words } from "./words";

export function Home({ games }: { games: GameInfo[] }) {
  const [crediting, setCrediting] = useState(false);
  const workshop = useLoaded(describeWorkshop);
  return (
    <main className="home">
      <header className="home-head">
        <div>
          <h1>
            <Wordmark />
          </h1>
          <p>{words.tagline}</p>
        </div>
        <CodeBox />
      </header>
      <Unfinished games={games} />
      <div className="shelf">
        {games.map((game) => (
          <Box key={game.name} game={game} />
        ))}
      </div>
      <footer className="home-cloth">
        <div className="row">
          {workshop?.on && (
            <a className="button" href={workshopAddress}>
              <Icon emoji="🛠️" />
              {words.workshop}
            </a>
          )}
          <Button icon="💐" onPress={() => setCrediting(true)}>
            {shellWords.credits}
          </Button>
        </div>
      </footer>
      {crediting && <Credits onClose={() => setCrediting(false)} />}
    </main>
  );
}

function Box({ game }: { game: GameInfo }) {
  const id = useId();
  const { busy, run } = useErrand();
  const entry = entries[game.name];
  if (!entry) return null;
  return (
    <section className="box paper" data-theme={entry.theme} aria-labelledby={id} aria-busy={busy}>
      <BoxLid entry={entry} />
      <div className="box-words">
        <div className="row">
          <h2 id={id}>{game.title}</h2>
          <span className="pill">{words.players(game.min_players, game.max_players)}</span>
        </div>
        <p>{game.blurb}</p>
        <div className="box-buttons">
          <Button tone="go" big onPress={() => run(() => playWithBots(game))}>
            {words.playWithBots}
          </Button>
          <Button big onPress={() => run(() => openTable(game, false))}>
            {words.host}
          </Button>
          <Button tone="quiet" icon="📺" onPress={() => run(() => openTable(game, true))}>
            {words.openScreen}
          </Button>
        </div>
      </div>
    </section>
  );
}
