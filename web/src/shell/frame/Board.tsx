import { useCallback, useMemo, useRef, useState } from "react";
import type { Move, Prompt } from "../../games/contract";
import { useSitting } from "../sitting";
import { complain } from "../Toast";
import type { Parts } from "./Frame";

const DEAL = 1;
const DOUBLE_TAP_MS = 600;

let tapsInARow = 0;
for (const gesture of ["click", "keydown"] as const) {
  addEventListener(gesture, ({ detail }) => (tapsInARow = detail), { capture: true });
}

interface Props {
  Table: Parts["Table"];
  prompt: Prompt | null;
  hint: unknown;
}

/** A game's table, joined to the line. */
export function Board({ Table, prompt, hint }: Props) {
  const { snapshot, events, pack, clock, line, screen } = useSitting();
  // The deal is worth watching even if it was made a moment before the page arrived.
  const [missed] = useState(snapshot.seq > DEAL ? events.length : 0);
  const fresh = useMemo(() => events.slice(missed), [events, missed]);
  const shown = useMemo(() => ({ ...snapshot, prompt }), [snapshot, prompt]);
  const playedAt = useRef(-Infinity);
  const promptId = prompt?.id;
  const play = useCallback(
    (move: Move) => {
      // The next question can arrive between two taps, and the second is not meant for it.
      const echo = tapsInARow > 1 && performance.now() - playedAt.current < DOUBLE_TAP_MS;
      if (promptId === undefined || echo) return;
      playedAt.current = performance.now();
      line.play(promptId, move).catch(complain);
    },
    [line, promptId],
  );
  const seated = snapshot.seat === null ? "spectator" : "player";
  return (
    <Table
      snapshot={shown}
      pack={pack}
      mode={screen ? "screen" : seated}
      events={fresh}
      clock={clock}
      hint={(hint as Move | undefined) ?? null}
      play={play}
      saveDraft={line.saveDraft}
      ready={line.ready}
      react={(emoji) => line.ask("POST", "/reactions", { emoji }).catch(complain)}
    />
  );
}
