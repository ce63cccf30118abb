import { Icon } from "../../kit";
import { words } from "./words";

/** What anyone must be told before they sit at a playtest's table. */
export function PlaytestNotice({ playtest }: { playtest?: { name: string; version: number } }) {
  return (
    <div className="playtest-notice" role="note" aria-label={words.isPlaytest}>
      <Icon emoji="🧪" />
      <p>
        <strong>
          {playtest ? words.playtest(playtest.name, playtest.version) : words.isPlaytest}
        </strong>
        {words.notice}
      </p>
    </div>
  );
}
