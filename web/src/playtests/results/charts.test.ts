import { expect, test } from "vitest";
import type { Figures, UptakeResult } from "../types";
import { type Row, uptakes, winRates } from "./charts";

const rows = (values: Record<string, number>) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { value }]));
const lanes = (all: Row[]) =>
  all.map(({ name, lanes }) => [name, ...lanes.map((l) => `${l.series} ${l.figure.value}`)].join());

const real = {
  by_place: { people: rows({ "": 0.5 }), bots: {} },
  by_character: { people: rows({ constructor: 1 }), bots: rows({ Bo: 0 }) },
  uptakes: { Dishes: { people: rows({ Kaya: 1, Satay: 0 }), anyone: rows({ Kaya: 1, Satay: 0 }) } },
} as unknown as Figures;
const simulated = {
  by_character: { people: {}, bots: rows({ Al: 0.2, Bo: 0.3 }) },
  uptakes: { Dishes: { people: {}, anyone: rows({ Kaya: 0.9, Rojak: 0.1 }) } },
} as unknown as Figures;

test("people, their bots and the simulator each have a lane of their own", () => {
  expect(lanes(winRates("by_character", real, simulated))).toEqual([
    "Al,simulator 0.2",
    "Bo,bots 0,simulator 0.3",
    "constructor,people 1",
  ]);
});

test("a card that no real game offered has no row, and the least taken comes first", () => {
  expect(lanes(uptakes({ cards: "Dishes" } as UptakeResult, real, simulated))).toEqual([
    "Satay,people 0",
    "Kaya,people 1,simulator 0.9",
  ]);
});
