import { useState } from "react";
import { request, tablePath } from "../api";
import { showSeat } from "../route";
import { useSitting } from "../sitting";
import { say } from "../Toast";
import { tokensFor } from "../wallet";
import type { Snapshot } from "../wire";
import { words } from "./words";

/** Who last said that the device was in their hands, and at which step. */
export interface Holder {
  seat: number;
  seq: number;
}

type Asking = Pick<Snapshot, "seat" | "seq" | "asked_here">;

/** Who on this device is being waited for, unless the seat that is showing is too. */
export function nextToHold({ seat, asked_here }: Asking): number | null {
  return asked_here.some((each) => each === seat) ? null : (asked_here[0] ?? null);
}

/** Whose cover is up without anyone asking for it. */
export function coverDue(asking: Asking, holder: Holder | null): number | null {
  if (!holder) return nextToHold(asking) ?? asking.seat;
  if (holder.seat !== asking.seat) return holder.seat;
  // If anything has happened, the holder sees it through and then passes on.
  return holder.seq === asking.seq ? nextToHold(asking) : null;
}

export type Passing = ReturnType<typeof usePassing>;

/** Passing one device between its seats. */
export function usePassing() {
  const { snapshot, mine } = useSitting();
  const [holder, setHolder] = useState<Holder | null>(null);
  const [offered, setOffered] = useState<number | null>(null);
  const shared = mine.length > 1 && tokensFor(snapshot.code).length > 1;
  const stillHere = holder && mine.includes(holder.seat) ? holder : null;
  return {
    coverFor: shared ? (offered ?? coverDue(snapshot, stillHere)) : null,
    next: shared ? nextToHold(snapshot) : null,
    others: shared ? mine.filter((seat) => seat !== snapshot.seat) : [],
    offer: setOffered,
    async take(seat: number) {
      const token = await tokenOf(snapshot.code, seat);
      setOffered(null);
      if (!token) return say(words.seatNotHere);
      setHolder({ seat, seq: snapshot.seq });
      showSeat(token);
    },
  };
}

/** Seats are renumbered until the start, so only the server knows which token is whose. */
async function tokenOf(code: string, seat: number): Promise<string | undefined> {
  const tokens = tokensFor(code);
  const looks = await Promise.allSettled(
    tokens.map((token) => request<Snapshot>("GET", tablePath(code), { token })),
  );
  return tokens[looks.findIndex((look) => look.status === "fulfilled" && look.value.seat === seat)];
}
