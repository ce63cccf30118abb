import "./lobby.css";
import { useEffect, useRef } from "react";
import { announce, Button, classes, Icon, playSound } from "../../kit";
import { BoxLid } from "../BoxLid";
import { Tools } from "../frame/Tools";
import { useTitle } from "../page";
import { useSitting } from "../sitting";
import { useErrand } from "../useErrand";
import { Invite } from "./Invite";
import { Options } from "./Options";
import { refitted } from "./optionValues";
import { Places } from "./Places";
import { words } from "./words";

export function Lobby() {
  const { snapshot, game, entry, screen } = useSitting();
  useTitle(words.tableTitle(snapshot.code, game.title));
  useArrivals();
  return (
    <div className={classes("lobby", screen && "lobby-screen")}>
      <header className="bar">
        <h1 className="bar-title">
          <Icon emoji={entry.icon} /> {game.title}
        </h1>
        <Tools />
      </header>
      <main className="lobby-room scroller">
        <section className="box paper lobby-invite" aria-label={words.invite}>
          <BoxLid entry={entry} />
          <Invite />
        </section>
        <div className="lobby-table">
          <Places />
          <Options />
        </div>
      </main>
      <footer className="lobby-foot">
        <Deal />
      </footer>
    </div>
  );
}

function useArrivals(): void {
  const { snapshot, game } = useSitting();
  const seated = snapshot.seats.length;
  const before = useRef(seated);
  useEffect(() => {
    if (seated > before.current) playSound("good");
    if (seated !== before.current) announce(words.seated(seated, game.max_players));
    before.current = seated;
  }, [seated, game]);
}

function Deal() {
  const { snapshot, game, pack, line, hosting, nameOf } = useSitting();
  const { run } = useErrand();
  const short = game.min_players - snapshot.seats.length;
  if (snapshot.host === null) return <p>{words.firstIsHost}</p>;
  if (!hosting) return <p>{words.waitingFor(nameOf(snapshot.host))}</p>;
  const deal = async () => {
    const options = refitted(game.options, snapshot.options, pack, snapshot.seats.length);
    if (Object.keys(options).length) await line.ask("PATCH", "/options", { options });
    await line.ask("POST", "/start");
  };
  return (
    <Button tone="go" big isDisabled={short > 0} onPress={() => run(deal)}>
      {short > 0 ? words.needMore(short) : words.start}
    </Button>
  );
}
