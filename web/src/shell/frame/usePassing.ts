import { useState } from "react";
import { request, tablePath } from "../api";
import { showSeat } from "../route";
import { useSitting } from "../sitting";
import { say } from "../Toast";
import { tokensFor } from "../wallet";
import type { Snapshot } from "../wire";
import { coverDue, type Holder, nextToHold } from "./holding";
import { words } from "./words";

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
