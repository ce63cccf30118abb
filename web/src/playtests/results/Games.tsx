/** What happened at the tables. */
import { classes, Icon } from "../../kit";
import type { GameInfo } from "../../shell/api/types";
import type { GameResult, UptakeResult } from "../types";
import { words } from "../words";
import { dateOf, minutes, optionsInWords } from "./format";
import { Panel, ShortList } from "./Panel";

export function Games({ games, game }: { games: GameResult[]; game: GameInfo }) {
  return (
    <Panel icon="🏆" title={words.whoWon}>
      <ShortList className="pt-games" first={3}>
        {[...games].reverse().map((played) => (
          <Game key={played.number} played={played} game={game} />
        ))}
      </ShortList>
    </Panel>
  );
}

function Game({ played, game }: { played: GameResult; game: GameInfo }) {
  const about = [
    dateOf(played.ended_at, "short"),
    words.minutes(minutes(played.minutes)),
    words.rounds(played.rounds),
    ...optionsInWords(game, played.options),
  ];
  const seats = played.seats
    .map((each, seat) => ({ ...each, seat }))
    .sort((one, other) => Number(other.won) - Number(one.won) || other.score - one.score);
  return (
    <li>
      <div className="pt-game-head">
        <h3>{words.game(played.number)}</h3>
        <p className="aside">{about.join(" · ")}</p>
      </div>
      <ol>
        {seats.map(({ seat, bot, character, score, won, holdings }) => (
          <li key={seat} className={classes("pt-seat", won && "pt-winner")}>
            <strong className="pt-score">
              <span className="unseen">{words.score}</span> {score}
            </strong>
            <span>
              <strong>{[words.seat(seat), character].filter(Boolean).join(" · ")}</strong>{" "}
              {bot && <span className="pill">{words.bot}</span>}{" "}
              {won && <Icon emoji="👑" label={words.won} />}
            </span>
            <span className="pt-holdings">{holdings.join(" · ")}</span>
          </li>
        ))}
      </ol>
    </li>
  );
}

export function Untaken({ uptakes }: { uptakes: UptakeResult[] }) {
  if (!uptakes.length) return null;
  return (
    <Panel icon="🕸️" title={words.untaken}>
      {uptakes.map((uptake) => (
        <div key={uptake.cards}>
          <h3>{words.never(uptake)}</h3>
          <p className="aside">
            {uptake.never.length ? words.neverHelp(uptake) : words.allTaken(uptake)}
          </p>
          <ShortList className="pt-chips" first={12}>
            {uptake.never.map(({ card, offered, by_bots }) => (
              <li key={card}>
                {card} <small>{words.untakenIn(offered, by_bots, uptake.taken)}</small>
              </li>
            ))}
          </ShortList>
        </div>
      ))}
    </Panel>
  );
}
