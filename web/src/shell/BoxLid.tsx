import type { GameEntry } from "../games/contract";

/** The top of a game's box: its picture, and its trim. */
export function BoxLid({ entry }: { entry: GameEntry }) {
  return (
    <>
      <div className="box-art">
        <entry.Picture />
      </div>
      <div className="trim" />
    </>
  );
}
