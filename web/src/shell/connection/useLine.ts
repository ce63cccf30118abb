import { useEffect, useState } from "react";
import { say } from "../Toast";
import { dropToken } from "../wallet";
import { words } from "../words";
import { Line, type LineState } from "./Line";

/** The line for a token. When the token changes, the last line stays until the new one is heard. */
export function useLine(code: string, token: string | null) {
  const [heard, setHeard] = useState<LineState & { line: Line }>();
  useEffect(() => {
    const line = new Line(code, token);
    line.subscribe(() => {
      const state = line.get();
      if (token && state.ended?.reason === "wrong_token") {
        if (!line.leaving) say(wasAsking(state) ? words.refused : state.ended.message);
        dropToken(code, token);
      } else {
        setHeard({ ...state, line });
      }
    });
    return () => line.close();
  }, [code, token]);
  return heard;
}

/** A token without a seat is a request for one. */
function wasAsking({ feed }: LineState): boolean {
  return feed?.snapshot.seat === null;
}
