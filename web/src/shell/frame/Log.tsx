import "./log.css";
import { memo, useState } from "react";
import { Button, Sheet } from "../../kit";
import type { LogLine } from "../wire";
import { RuleById } from "./Rules";
import { words } from "./words";

const PAGE = 40;

/** The newest step comes first, with its own lines in the order in which they happened. */
export const Log = memo(function Log({ lines }: { lines: LogLine[] }) {
  const [most, setMost] = useState(PAGE);
  const [asked, setAsked] = useState<LogLine | null>(null);
  const shown = lines
    .map((line, number) => ({ line, number }))
    .slice(-most)
    .sort((a, b) => b.line.seq - a.line.seq);
  return (
    <div className="log">
      {!lines.length && <p className="aside">{words.emptyLog}</p>}
      <ol>
        {shown.map(({ line, number }, index) => (
          <li key={number} className={shown[index - 1]?.line.seq === line.seq ? "" : "log-step"}>
            <p>{line.text}</p>
            <Button
              tone="quiet"
              aria-label={words.whyThis(line.text)}
              onPress={() => setAsked(line)}
            >
              {words.why}
            </Button>
          </li>
        ))}
      </ol>
      {lines.length > most && (
        <Button tone="quiet" onPress={() => setMost(most + 2 * PAGE)}>
          {words.earlier}
        </Button>
      )}
      {asked && (
        <Sheet title={words.why} onClose={() => setAsked(null)}>
          <p className="log-quoted">{asked.text}</p>
          <RuleById id={asked.rule} />
        </Sheet>
      )}
    </div>
  );
});
