/** Real games beside the simulator's, for one number of players and one set of rules. */
import { useState } from "react";
import { Button } from "../../kit";
import type { GameInfo } from "../../shell/api/types";
import { Chooser } from "../../shell/components/Controls";
import type { Key } from "../savedPlaytests";
import type { Figure, Figures, Results, SetupResult, UptakeResult } from "../types";
import { words } from "../words";
import { Chart } from "./Chart";
import { uptakes, winRates } from "./charts";
import { decimal, minutes, optionsInWords, rangeOf } from "./format";
import { Panel } from "./Panel";
import { useSimulation } from "./useSimulation";

export function Comparison(props: { designer: Key; results: Results; game: GameInfo }) {
  const { setups, uptakes } = props.results;
  const [chosen, setChosen] = useState(setups[0]?.id);
  const setup = setups.find(({ id }) => id === chosen) as SetupResult;
  const labelOf = ({ players, options, figures }: SetupResult) =>
    `${[words.players(players), ...optionsInWords(props.game, options)].join(", ")} (${words.games(figures.games)})`;
  const choices = setups.map((each) => ({ value: each.id, label: labelOf(each) }));
  return (
    <Panel icon="⚖️" title={words.beside}>
      {setups.length > 1 ? (
        <Chooser label={words.setup} value={chosen} choices={choices} onChange={setChosen} />
      ) : (
        <strong>{labelOf(setup)}</strong>
      )}
      <Setup key={setup.id} designer={props.designer} setup={setup} piles={uptakes} />
    </Panel>
  );
}

function Setup({
  designer,
  setup,
  piles,
}: {
  designer: Key;
  setup: SetupResult;
  piles: UptakeResult[];
}) {
  const simulation = useSimulation(designer, setup.id);
  const real = setup.figures;
  const simulated = simulation.figures;
  const par = 1 / setup.players;
  const places = winRates("by_place", real, simulated).map((row) => ({
    ...row,
    name: words.place(Number(row.name)),
  }));
  return (
    <>
      <Status {...simulation} />
      <Medians setup={setup} simulated={simulated} />
      <p className="aside">{words.besideHelp}</p>
      <Chart title={words.bySeat} rows={winRates("by_seat", real)} par={par} open />
      <Chart
        title={words.byCharacter}
        rows={winRates("by_character", real, simulated)}
        par={par}
        open
      />
      <Chart title={words.byPlace} rows={places} par={par} open />
      {piles.map((pile) => (
        <Chart
          key={pile.cards}
          title={words.uptake(pile)}
          about={words.uptakeHelp(pile)}
          rows={uptakes(pile, real, simulated)}
        />
      ))}
    </>
  );
}

function Status({ progress, figures, failure, retry }: ReturnType<typeof useSimulation>) {
  if (failure) {
    return (
      <div className="row">
        <p role="alert">{failure}</p>
        <Button onPress={retry}>{words.tryAgain}</Button>
      </div>
    );
  }
  if (figures) return <p>{words.simulated(figures.games)}</p>;
  return (
    <p>
      {progress?.status === "running"
        ? words.simulating(progress.done / progress.total)
        : words.queued}
    </p>
  );
}

function Medians({ setup, simulated }: { setup: SetupResult; simulated?: Figures | null }) {
  return (
    <table className="pt-medians">
      <thead>
        <tr>
          <th>{words.median}</th>
          <th>{words.realGames}</th>
          <th>{words.series.simulator}</th>
        </tr>
      </thead>
      <tbody>
        <tr>
          <th scope="row">{words.medians.minutes}</th>
          <Median figure={setup.minutes} format={minutes} />
          <Median />
        </tr>
        {(["rounds", "margin"] as const).map((name) => (
          <tr key={name}>
            <th scope="row">{words.medians[name]}</th>
            <Median figure={setup.figures[name]} />
            <Median figure={simulated?.[name]} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Median({ figure, format = decimal }: { figure?: Figure; format?: typeof decimal }) {
  if (!figure) return <td>–</td>;
  return (
    <td>
      <strong>{format(figure.value)}</strong>
      <small>({rangeOf(figure, format) ?? words.tooFew})</small>
    </td>
  );
}
