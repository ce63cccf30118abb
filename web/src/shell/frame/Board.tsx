import { useCallback, useMemo, useState } from "react";
import type { Move, Prompt } from "../../games/contract";
import { useSitting } from "../sitting";
import { complain } from "../Toast";
import { isEcho } from "./doubleTap";
import type { Parts } from "./Frame";

const DEAL = 1;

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
  const promptId = prompt?.id;
  const play = useCallback(
    (move: Move) => {
      if (promptId !== undefined && !isEcho()) line.play(promptId, move).catch(complain);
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
