import { useRef, useState } from "react";
import { complain } from "./Toast";

/** Runs one errand at a time, so that a double tap opens one table or takes one seat. */
export function useErrand(onFailure: (error: Error) => void = complain) {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  const run = async (errand: () => Promise<unknown>) => {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    await errand().catch(onFailure);
    running.current = false;
    setBusy(false);
  };
  return { busy, run };
}
