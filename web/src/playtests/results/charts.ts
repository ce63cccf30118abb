/** Sets the figures of real games and of the simulator side by side. */
import type { Figure, Figures, UptakeResult } from "../types";
import type { words } from "../words";

export type Series = keyof typeof words.series;
type Rows = Record<string, Figure>;

export interface Row {
  name: string;
  lanes: { series: Series; figure: Figure }[];
}

/** A row for each name in any series, with a lane for each series that has it. */
function rowsOf(all: Partial<Record<Series, Rows>>): Row[] {
  const rows = new Map<string, Row>();
  for (const [series, figures] of Object.entries(all) as [Series, Rows | undefined][]) {
    for (const [name, figure] of Object.entries(figures ?? {})) {
      rows.set(name, { name, lanes: [...(rows.get(name)?.lanes ?? []), { series, figure }] });
    }
  }
  return [...rows.values()].sort((one, other) => one.name.localeCompare(other.name));
}

export function winRates(
  by: "by_seat" | "by_character" | "by_place",
  real: Figures,
  simulated?: Figures | null,
): Row[] {
  return rowsOf({ ...real[by], simulator: simulated?.[by].bots });
}

/** The cards that real games offered, the least taken first. */
export function uptakes({ cards }: UptakeResult, real: Figures, simulated?: Figures | null): Row[] {
  const { people, anyone } = real.uptakes[cards] ?? {};
  const simulator = simulated?.uptakes[cards]?.anyone;
  const hadBots = Object.keys(real.by_place.bots).length > 0;
  const share = ({ lanes }: Row) => lanes[0]?.figure.value ?? 0;
  return rowsOf({ people, anyone: hadBots ? anyone : {}, simulator })
    .filter(({ lanes }) => lanes[0]?.series !== "simulator")
    .sort((one, other) => share(one) - share(other));
}
