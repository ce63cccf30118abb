import type { View } from "../wire";

/** The seats clockwise from this one, which comes first. */
export function clockwise(from: number, count: number): number[] {
  return Array.from({ length: count }, (_, step) => (from + step) % count);
}

/** Play runs clockwise: along the far side from the left, and back along the near side. */
export function seating(me: number | null, count: number) {
  if (me !== null) return { far: clockwise(me, count).slice(1), near: [] };
  const all = clockwise(0, count);
  const half = Math.ceil(count / 2);
  return { far: all.slice(0, half), near: all.slice(half).reverse() };
}

/** In rem. */
const ROOMY = { width: 56, height: 32 };
const OPEN_TRAYS = { height: 44, widthPerSlot: 2.1 };

interface Box {
  width: number;
  height: number;
  rem: number;
}

export function elbowRoom({ width, height, rem }: Box, view: View, seatsAcross: number) {
  const roomy = width >= ROOMY.width * rem && height >= ROOMY.height * rem;
  const slotsAcross = seatsAcross * Math.max(...view.players.map(({ slots }) => slots));
  const wideEnough = width >= slotsAcross * OPEN_TRAYS.widthPerSlot * rem;
  return { roomy, openTrays: roomy && wideEnough && height >= OPEN_TRAYS.height * rem };
}

const SLOTS_IN_A_ROW = 5;

/** The rows that one's own tray needs if its cards are to be large enough to tap. */
export function trayRows({ players }: View, me: number | null): number {
  return Math.ceil((players[me ?? 0]?.slots ?? 1) / SLOTS_IN_A_ROW);
}
