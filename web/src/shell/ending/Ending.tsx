import "./ending.css";
import { type ReactNode, useCallback, useEffect, useState } from "react";
import { Button, Scroller } from "../../kit";
import { CloseUpLayer } from "../../kit/CloseUp";
import type { Parts } from "../frame/Frame";
import { TableBox } from "../frame/TableBox";
import { useTitle } from "../page";
import { useSitting } from "../sitting";
import { useLoaded } from "../useLoaded";
import { EndFrame } from "./EndFrame";
import { Replay } from "./Replay";
import { followRematch, Results, type Scene } from "./Results";
import { words } from "./words";

export function Ending({ parts, justEnded }: { parts: Parts; justEnded: boolean }) {
  const { snapshot, game, screen, line } = useSitting();
  const [scene, setScene] = useState<Scene>(justEnded ? "count" : "podium");
  const back = useCallback(() => setScene("podium"), []);
  const [nextOnArrival] = useState(snapshot.next);
  const { next } = snapshot;
  useTitle(words.title(game.title));
  // Whoever is watching the count, or came back to look at this game, is not hurried away.
  const follows = screen || (scene !== "count" && !nextOnArrival);
  useEffect(() => {
    if (next && follows) followRematch(line, next, screen);
  }, [next, follows, line, screen]);
  const scenes: Record<Scene, ReactNode> = {
    count: <Count parts={parts} onDone={back} />,
    podium: <Results parts={parts} onScene={setScene} />,
    recap: <Recap parts={parts} onBack={back} />,
    replay: <Replay parts={parts} onBack={back} />,
  };
  return (
    <>
      {scenes[scene]}
      <CloseUpLayer />
    </>
  );
}

function Count({ parts, onDone }: { parts: Parts; onDone: () => void }) {
  const { snapshot, pack, screen } = useSitting();
  const seated = snapshot.seat === null ? "spectator" : "player";
  return (
    <EndFrame headline={words.finalCount} action={<Button onPress={onDone}>{words.skip}</Button>}>
      <TableBox>
        <parts.FinalCount
          snapshot={snapshot}
          pack={pack}
          mode={screen ? "screen" : seated}
          onDone={onDone}
        />
      </TableBox>
    </EndFrame>
  );
}

function Recap({ parts, onBack }: { parts: Parts; onBack: () => void }) {
  const { snapshot, pack, line } = useSitting();
  const recap = useLoaded(useCallback(() => line.fetch("GET", "/recap"), [line]));
  return (
    <EndFrame headline={words.recap}>
      <Scroller className="recap">
        {recap !== undefined && <parts.Recap recap={recap} pack={pack} seats={snapshot.seats} />}
      </Scroller>
      <div className="strip end-strip">
        <Button icon="🏆" onPress={onBack}>
          {words.back}
        </Button>
        <Button tone="go" icon="🖨️" onPress={() => print()}>
          {words.print}
        </Button>
      </div>
    </EndFrame>
  );
}
