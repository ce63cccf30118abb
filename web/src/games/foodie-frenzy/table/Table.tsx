import { useState } from "react";
import { classes, useBox } from "../../../kit";
import type { TableProps } from "../../contract";
import type { Frenzy } from "../wire";
import { useAutoAnswer } from "./autoAnswer";
import { Controls } from "./Controls";
import { useChoosing } from "./choosing";
import { MyPlace } from "./MyPlace";
import { Piles } from "./Piles";
import { PlayerSheet } from "./PlayerSheet";
import { SeatRow } from "./Seats";
import { Show } from "./Show";
import { Spotlight } from "./Spotlight";
import { Stall } from "./Stall";
import { clockwise, type Scene, SceneContext } from "./scene";
import { Tips } from "./Tips";

const ROOMY_REM = { width: 58, height: 38 };

export function Table({ snapshot, pack, mode, events, clock, hint, play }: TableProps<Frenzy>) {
  const { view, seats, seat: me, prompt } = snapshot;
  const [ref, { width, height, rem }] = useBox();
  const [inspected, inspect] = useState<number | null>(null);
  const choosing = useChoosing(prompt, hint);
  const roomy = width >= ROOMY_REM.width * rem && height >= ROOMY_REM.height * rem;
  const device = me === null ? null : seats[me]?.device;
  const sharesDevice = device != null && seats.filter((each) => each.device === device).length > 1;
  const table = { view, pack, seats, me, clock, hint, roomy, sharesDevice, play, inspect };
  const scene: Scene = { ...choosing, ...table };
  useAutoAnswer(scene, prompt?.id);
  const { far, near } = seating(me, seats.length);
  return (
    <SceneContext value={scene}>
      <div ref={ref} className="ff-room">
        <div
          className={classes(
            "ff-table",
            roomy ? "ff-roomy" : "ff-snug",
            me === null && "ff-watched",
          )}
        >
          <SeatRow seats={far} className="ff-far" />
          <Piles />
          <Stall />
          <Spotlight />
          {me === null ? <SeatRow seats={near} className="ff-near" /> : <MyPlace seat={me} />}
          {me !== null && <Controls seat={me} promptId={prompt?.id} />}
        </div>
      </div>
      <Show events={events} />
      {mode === "player" && <Tips />}
      {inspected !== null && <PlayerSheet seat={inspected} onClose={() => inspect(null)} />}
    </SceneContext>
  );
}

/** Play runs clockwise: along the far side from the left, and back along the near side. */
function seating(me: number | null, count: number) {
  if (me !== null) return { far: clockwise(me, count).slice(1), near: [] };
  const all = clockwise(0, count);
  const half = Math.ceil(count / 2);
  return { far: all.slice(0, half), near: all.slice(half).reverse() };
}
