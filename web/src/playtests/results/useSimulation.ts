import { useEffect, useState } from "react";
import type { Refusal } from "../../shell/api/request";
import { pause } from "../../shell/connection/ThrottledSender";
import { asDesigner } from "../api";
import type { Key } from "../savedPlaytests";
import type { Simulation } from "../types";
import { words } from "../words";

const POLL_MS = 1000;

/** The simulator's figures for one setup. The first request for them has them made. */
export function useSimulation(designer: Key, setup: string) {
  const [simulation, setSimulation] = useState<Simulation>();
  const [failure, setFailure] = useState<string>();
  useEffect(() => {
    let wanted = !failure;
    const poll = async () => {
      while (wanted) {
        const latest = await asDesigner<Simulation>(designer, "POST", "/simulations", { setup });
        setSimulation(latest);
        if (latest.progress.status === "failed") return setFailure(latest.progress.message);
        if (latest.figures) return;
        await pause(POLL_MS);
      }
    };
    poll().catch(({ reason, message }: Refusal) =>
      setFailure(reason === "not_found" ? words.simulatorOff : message),
    );
    return () => {
      wanted = false;
    };
  }, [designer, setup, failure]);
  return { ...simulation, failure, retry: () => setFailure(undefined) };
}
