import { type ReactNode, useCallback, useEffect, useState } from "react";
import type { GameParts } from "../../games/contract";
import { Button, Scroller } from "../../kit";
import { CloseUpLayer } from "../../kit/cards/CloseUp";
import { useTable } from "../connection/tableContext";
import { TableContainer } from "../frame/TableContainer";
import { useTitle } from "../hooks/document";
import { useLoaded } from "../hooks/useLoaded";
import { FeedbackSheet, useSilentSeats } from "../playtest/FeedbackSheet";
import { EndFrame } from "./EndFrame";
import { followRematch, NextGameStrip } from "./NextGame";
import { Replay } from "./Replay";
import { Results, type Scene } from "./Results";
import { words } from "./words";

interface Props {
  parts: GameParts;
  /** The final count has been seen, or the game was over before this tab came to it. */
  counted: boolean;
  onCounted(): void;
}

export function Ending({ parts, counted, onCounted }: Props) {
  const { snapshot, game, screen, connection, hosting, mine } = useTable();
  const [chosen, setScene] = useState<Scene>("podium");
  const scene = counted ? chosen : "count";
  const back = useCallback(() => setScene("podium"), []);
  const { next } = snapshot;
  const [stays, setStays] = useState(next !== null);
  const [telling, setTelling] = useState(false);
  // A rematch must not sweep anyone away before they have had their say.
  const owesFeedback = useSilentSeats().length > 0 && !hosting;
  const busy = scene === "recap" || scene === "replay" || telling || owesFeedback;
  if (next && !stays && busy) setStays(true);
  useTitle(words.title(game.title));
  // The count is seen to its end. Whoever is looking back, or came back to look, goes by a button.
  const follows = screen || (scene === "podium" && !stays);
  useEffect(() => {
    if (next && follows) followRematch(connection, next, screen);
  }, [next, follows, connection, screen]);
  const scenes: Record<Scene, ReactNode> = {
    count: <Count parts={parts} onDone={onCounted} />,
    podium: <Results parts={parts} onScene={setScene} onFeedback={() => setTelling(true)} />,
    recap: <Recap parts={parts} onBack={back} />,
    replay: <Replay parts={parts} onBack={back} />,
  };
  return (
    <>
      {scenes[scene]}
      {telling && mine.length > 0 && <FeedbackSheet onClose={() => setTelling(false)} />}
      <CloseUpLayer />
    </>
  );
}

function Count({ parts, onDone }: { parts: GameParts; onDone: () => void }) {
  const { snapshot, pack, screen } = useTable();
  const seated = snapshot.seat === null ? "spectator" : "player";
  return (
    <EndFrame headline={words.finalCount} action={<Button onPress={onDone}>{words.skip}</Button>}>
      <TableContainer>
        <parts.FinalCount
          snapshot={snapshot}
          pack={pack}
          mode={screen ? "screen" : seated}
          onDone={onDone}
        />
      </TableContainer>
    </EndFrame>
  );
}

function Recap({ parts, onBack }: { parts: GameParts; onBack: () => void }) {
  const { snapshot, pack, connection } = useTable();
  const recap = useLoaded(useCallback(() => connection.fetch("GET", "/recap"), [connection]));
  return (
    <EndFrame headline={words.recap}>
      <NextGameStrip />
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
