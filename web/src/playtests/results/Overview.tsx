import { Button, Icon } from "../../kit";
import { useAsyncAction } from "../../shell/hooks/useAsyncAction";
import { printAddress } from "../../workshop/api";
import { asDesigner } from "../api";
import type { Key } from "../savedPlaytests";
import type { Figure, Results, VersionSummary } from "../types";
import { words } from "../words";
import { decimal, minutes, rangeOf } from "./format";
import { Panel } from "./Panel";

export function Overview(props: { designer: Key; results: Results; onChange(): void }) {
  const { designer, results } = props;
  const version = results.versions[results.version - 1] as VersionSummary;
  const { run } = useAsyncAction();
  const makeCurrent = () =>
    asDesigner(designer, "PATCH", "", { version: version.number }).then(props.onChange);
  const withBots = results.games.filter(({ seats }) => seats.some(({ bot }) => bot)).length;
  const { minutes: length, rating } = version;
  return (
    <Panel icon="🧪" title={words.version(version.number, version.name)}>
      {length ? (
        <dl className="pt-totals">
          <Total
            name={words.gamesPlayed}
            value={`${version.games}`}
            notes={[words.withBots(withBots)]}
          />
          <Total
            name={words.length}
            value={words.minutes(minutes(length.value))}
            notes={[intervalOf(length, minutes)]}
          />
          <Total
            name={words.rating}
            value={rating ? words.outOf(decimal(rating.value)) : "–"}
            notes={
              rating
                ? [intervalOf(rating, decimal), words.ratings(version.ratings)]
                : [words.noRatings]
            }
          />
        </dl>
      ) : (
        <div className="pt-empty">
          <Icon emoji="🍽️" />
          <h3>{words.noGames}</h3>
          <p>{words.noGamesHelp}</p>
        </div>
      )}
      <div className="row pt-actions">
        {version.number !== results.current && (
          <Button onPress={() => run(makeCurrent)}>{words.makeCurrent}</Button>
        )}
        <a className="button button-quiet" href={printAddress(results.game, version.pack)}>
          {words.seeCards}
        </a>
      </div>
    </Panel>
  );
}

function intervalOf(figure: Figure, format: (value: number) => string): string {
  const range = rangeOf(figure, format);
  return range ? words.interval(range) : words.noInterval;
}

function Total({ name, value, notes }: { name: string; value: string; notes: string[] }) {
  return (
    <div>
      <dt>{name}</dt>
      <dd className="pt-total">{value}</dd>
      <dd className="aside">{notes.join(", from ")}</dd>
    </div>
  );
}
