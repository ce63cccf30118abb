import { expect, test } from "vitest";
import { coverDue } from "./holding";

test("a shared device opens on a cover, for whoever is asked", () => {
  expect(coverDue({ seat: 0, seq: 5, asked_here: [2] }, null)).toBe(2);
  expect(coverDue({ seat: 0, seq: 5, asked_here: [] }, null)).toBe(0);
});

test("the cover stays until the new holder's own view has arrived", () => {
  expect(coverDue({ seat: 0, seq: 5, asked_here: [2] }, { seat: 2, seq: 5 })).toBe(2);
  expect(coverDue({ seat: 2, seq: 5, asked_here: [2] }, { seat: 2, seq: 5 })).toBeNull();
});

test("the holder sees how their move turns out before passing on", () => {
  expect(coverDue({ seat: 0, seq: 6, asked_here: [1] }, { seat: 0, seq: 5 })).toBeNull();
});

test("an answer with nothing to show goes straight to the next cover", () => {
  expect(coverDue({ seat: 0, seq: 5, asked_here: [1, 2] }, { seat: 0, seq: 5 })).toBe(1);
});

test("a holder who is still being asked keeps the device", () => {
  expect(coverDue({ seat: 2, seq: 5, asked_here: [1, 2] }, { seat: 2, seq: 5 })).toBeNull();
});
