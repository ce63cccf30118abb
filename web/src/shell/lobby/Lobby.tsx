import { useEffect, useRef } from "react";
import { announce, Button, classes, Icon, playSound } from "../../kit";
import { GameBanner } from "../components/GameBanner";
import { useTable } from "../connection/tableContext";
import { Toolbar } from "../frame/Toolbar";
import { useTitle } from "../hooks/document";
import { useAsyncAction } from "../hooks/useAsyncAction";
import { Invite } from "../invite/Invite";
import { Options } from "../options/Options";
import { fittedToSeats, optionsBody } from "../options/optionValues";
import { PlaytestNotice } from "../playtest/PlaytestNotice";
import { SeatList } from "./SeatList";
import { words } from "./words";

export function Lobby() {
  const { snapshot, game, entry, screen } = useTable();
  useTitle(words.tableTitle(snapshot.code, game.title));
  useArrivals();
  return (
    <div className={classes("lobby", screen && "lobby-screen")}>
      <header className="bar">
        <h1 className="bar-title">
          <Icon emoji={entry.icon} /> {game.title}
        </h1>
        <Toolbar />
      </header>
      <main className="lobby-room scroller">
        {snapshot.playtest && <PlaytestNotice playtest={snapshot.playtest} />}
        <section className="box paper lobby-invite" aria-label={words.invite}>
          <GameBanner entry={entry} />
          <Invite />
        </section>
        <div className="lobby-table">
          <SeatList />
          <Options />
        </div>
      </main>
      <footer className="lobby-foot">
        <StartButton />
      </footer>
    </div>
  );
}

function useArrivals(): void {
  const { snapshot, game } = useTable();
  const seated = snapshot.seats.length;
  const before = useRef(seated);
  useEffect(() => {
    if (seated > before.current) playSound("good");
    if (seated !== before.current) announce(words.seated(seated, game.max_players));
    before.current = seated;
  }, [seated, game]);
}

function StartButton() {
  const { snapshot, game, pack, connection, hosting, nameOf } = useTable();
  const { run } = useAsyncAction();
  const short = game.min_players - snapshot.seats.length;
  if (snapshot.host === null) return <p>{words.firstIsHost}</p>;
  if (!hosting) return <p>{words.waitingFor(nameOf(snapshot.host))}</p>;
  const deal = async () => {
    const options = fittedToSeats(game.options, snapshot.options, pack, snapshot.seats.length);
    if (Object.keys(options).length) {
      await connection.ask("PATCH", "/options", optionsBody(snapshot, options));
    }
    await connection.ask("POST", "/start");
  };
  return (
    <Button tone="go" big isDisabled={short > 0} onPress={() => run(deal)}>
      {short > 0 ? words.needMore(short) : words.start}
    </Button>
  );
}
