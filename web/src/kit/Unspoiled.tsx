import { useLayoutEffect, useState } from "react";
import { Store } from "./store";

interface Suspense {
  /** The first step whose result is still being built up to. */
  seq: number;
  /** Stands in for the headline and its clock, unless it is this player's move. */
  headline?: string | undefined;
}

export const suspense = new Store<Suspense | null>(null);

/** While this is drawn, the log beside the table stops short of the step that it was first given. */
export function Unspoiled(props: Suspense) {
  const [first] = useState(props);
  useLayoutEffect(() => {
    suspense.set(first);
    return () => suspense.set(null);
  }, [first]);
  return null;
}
