import { useLayoutEffect, useState } from "react";
import { Store } from "./store";

/** The first step whose result is still being built up to. */
export const suspenseFrom = new Store(Number.POSITIVE_INFINITY);

/** While this is drawn, the log beside the table stops short of the step that it was first given. */
export function Unspoiled({ seq }: { seq: number }) {
  const [from] = useState(seq);
  useLayoutEffect(() => {
    suspenseFrom.set(from);
    return () => suspenseFrom.set(Number.POSITIVE_INFINITY);
  }, [from]);
  return null;
}
