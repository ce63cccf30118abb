import { vars } from "../../kit";
import { words } from "../words";
import type { Row, Series } from "./charts";
import { percent, rangeOf } from "./format";

interface Props {
  title: string;
  about?: string;
  rows: Row[];
  /** The share that a fair game would give each row. */
  par?: number;
  open?: boolean;
}

/** Shares from 0 to 100%, each a mark on the line of its interval. */
export function Chart({ title, about, rows, par, open }: Props) {
  if (!rows.length) return null;
  const shown = (Object.keys(words.series) as Series[]).filter((each) =>
    rows.some(({ lanes }) => lanes.some(({ series }) => series === each)),
  );
  return (
    <details className="fold pt-chart" open={open} style={vars({ par: par ?? -1 })}>
      <summary>{title}</summary>
      <p className="row aside">
        {shown.map((series) => (
          <span key={series} className={`pt-key pt-${series}`} aria-hidden>
            {words.series[series]}
          </span>
        ))}
        <span>{par ? words.par(percent(par)) : about}</span>
      </p>
      <dl>
        {rows.map(({ name, lanes }) => (
          <div key={name}>
            <dt>{name || words.anySeat}</dt>
            {lanes.map((lane) => (
              <Lane key={lane.series} {...lane} />
            ))}
          </div>
        ))}
      </dl>
    </details>
  );
}

function Lane({ series, figure }: Row["lanes"][number]) {
  const { value, low, high, games } = figure;
  return (
    <dd className={`pt-${series}`}>
      <span className="pt-track" style={vars({ value, low: low ?? 0, high: high ?? 1 })} />
      <span className="unseen">{words.series[series]}</span>
      <strong>{percent(value)}</strong>
      <small>{rangeOf(figure, percent)?.replace("%", "")}</small>
      <small>{words.games(games)}</small>
    </dd>
  );
}
