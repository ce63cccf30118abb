import { Icon } from "../../kit";
import type { Results } from "../types";
import { words } from "../words";
import { Panel, ShortList } from "./Panel";

export function Comments({ results }: { results: Results }) {
  const said = [...results.games]
    .reverse()
    .flatMap(({ number, seats }) =>
      seats.flatMap(({ feedback, won }, seat) =>
        feedback ? { ...feedback, speaker: words.speaker(number, seat, won) } : [],
      ),
    );
  const comments = said.filter(({ comment }) => comment);
  return (
    <Panel icon="💬" title={words.said}>
      {said.length === 0 && <p>{words.nothingSaid}</p>}
      <div className="pt-pair">
        <Votes icon="😋" title={words.favourites} votes={results.favourites} />
        <Votes icon="🤢" title={words.worsts} votes={results.worsts} />
      </div>
      <ShortList className="pt-comments" first={6}>
        {comments.map(({ speaker, comment, rating }) => (
          <li key={speaker}>
            <blockquote dir="auto">{comment}</blockquote>
            <p className="aside">
              {speaker}
              {rating && ` · ${words.outOf(`${rating}`)}`}
            </p>
          </li>
        ))}
      </ShortList>
    </Panel>
  );
}

function Votes(props: { icon: string; title: string; votes: Record<string, number> }) {
  const votes = Object.entries(props.votes).sort(([, one], [, other]) => other - one);
  if (!votes.length) return null;
  return (
    <div>
      <h3>
        <Icon emoji={props.icon} /> {props.title}
      </h3>
      <ShortList className="pt-chips" first={8}>
        {votes.map(([card, count]) => (
          <li key={card}>
            {card} <small>× {count}</small>
          </li>
        ))}
      </ShortList>
    </div>
  );
}
