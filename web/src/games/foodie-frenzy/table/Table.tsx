import { useState } from "react";
import { classes, useBox, vars } from "../../../kit";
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
import { type Scene, SceneContext } from "./scene";
import { elbowRoom, rowsNeeded, seating } from "./seating";
import { Tips } from "./Tips";

export function Table({ snapshot, pack, mode, events, clock, hint, play }: TableProps<Frenzy>) {
  const { view, seats, seat: me, prompt } = snapshot;
  const [ref, box] = useBox();
  const [inspected, inspect] = useState<number | null>(null);
  const choosing = useChoosing(prompt, hint);
  const { far, near } = seating(me, seats.length);
  const { roomy, openTrays } = elbowRoom(box, view, far.length);
  const device = me === null ? null : seats[me]?.device;
  const sharesDevice = device != null && seats.filter((each) => each.device === device).length > 1;
  const table = {
    view,
    pack,
    seats,
    me,
    clock,
    hint,
    roomy,
    openTrays,
    sharesDevice,
    play,
    inspect,
  };
  const scene: Scene = { ...choosing, ...table };
  useAutoAnswer(scene, prompt?.id);
  return (
    <SceneContext value={scene}>
      <div ref={ref} className="ff-room">
        <div
          className={classes(
            "ff-table",
            roomy ? "ff-roomy" : "ff-snug",
            openTrays && "ff-open",
            me === null && "ff-watched",
          )}
          style={vars(rowsNeeded(view, me))}
        >
          <SeatRow seats={far} className="ff-far" />
          <Piles />
          <Stall />
          <Spotlight />
          {me === null ? <SeatRow seats={near} className="ff-near" /> : <MyPlace seat={me} />}
          {me !== null && mode === "player" && <Controls seat={me} promptId={prompt?.id} />}
        </div>
      </div>
      <Show events={events} />
      {mode === "player" && <Tips />}
      {inspected !== null && <PlayerSheet seat={inspected} onClose={() => inspect(null)} />}
    </SceneContext>
  );
}
