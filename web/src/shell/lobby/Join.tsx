import { Avatar, Name } from "../../kit";
import { BoxLid } from "../BoxLid";
import { NameForm } from "../NameForm";
import { useTitle } from "../page";
import { addressOf, showSeat } from "../route";
import { useSitting } from "../sitting";
import { keepTokens, lastName } from "../wallet";
import type { Seated } from "../wire";
import { words as shellWords } from "../words";
import { words } from "./words";

export function Join() {
  const { snapshot, game, entry, line } = useSitting();
  const { code, seats, settings } = snapshot;
  useTitle(words.tableTitle(code, game.title));
  const shut =
    (settings.locked && words.locked) || (seats.length >= game.max_players && words.full);
  const sit = async (name: string) => {
    const { token } = await line.fetch<Seated>("POST", "/seats", { name });
    lastName.set(name.trim());
    keepTokens(code, [token]);
    showSeat(token);
  };
  return (
    <main className="centred">
      <div className="box paper join">
        <BoxLid entry={entry} />
        <div className="box-words">
          <div className="row">
            <h1>{game.title}</h1>
            <span className="pill">{words.table(code)}</span>
          </div>
          {snapshot.host === null && <p>{words.youWillHost}</p>}
          {seats.length > 0 && <Company />}
          {shut || (
            <NameForm
              label={shellWords.yourName}
              action={words.sitDown}
              initial={lastName.get()}
              onSubmit={sit}
            />
          )}
          <a className="button button-quiet" href={addressOf({ code, screen: true })}>
            {words.asScreen}
          </a>
        </div>
      </div>
    </main>
  );
}

function Company() {
  return (
    <ul className="company" aria-label={words.alreadyHere}>
      {useSitting().snapshot.seats.map(({ name, face }, seat) => (
        <li key={name}>
          <Avatar face={face} seat={seat} />
          <Name>{name}</Name>
        </li>
      ))}
    </ul>
  );
}
