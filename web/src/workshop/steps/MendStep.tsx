import { useState } from "react";
import { FileTrigger } from "react-aria-components";
import { Button, TextField } from "../../kit";
import { useAsyncAction } from "../../shell/hooks/useAsyncAction";
import { mendedAddress } from "../api";
import { useSavedWork } from "../savedWork";
import type { Balanced } from "../types";
import { words } from "../words";
import { Progress } from "./Progress";
import { drop, isWorking, startSearch, stop, useProgress } from "./report";
import { Step } from "./Step";
import { EXTENSIONS, sentFiles } from "./sentFiles";

const LONGEST_LOCKS = 1000;

export function MendStep({ game, players }: { game: string; players: number }) {
  const { upload, search } = useSavedWork(game);
  const [locks, setLocks] = useState("");
  const { busy, run } = useAsyncAction();
  const progress = useProgress(game, "search", search);
  const working = isWorking(progress);
  const start = (files: File[]) => {
    const locked = locks.split(",").filter((lock) => lock.trim());
    run(() => startSearch(game, files, players, locked));
  };
  return (
    <Step icon="🔧" title={words.mendStep}>
      <p>{upload ? words.mendHelp(players) : words.mendNeedsCards}</p>
      {upload && !working && (
        <TextField
          label={words.locks}
          placeholder={words.locksHint}
          value={locks}
          onChange={setLocks}
          limit={LONGEST_LOCKS}
        />
      )}
      {progress && working && <Progress progress={progress} doing={progress.message} />}
      <div role="status">
        {progress?.status === "failed" && (
          <p className="ws-verdict ws-refused">{progress.message}</p>
        )}
        {progress?.status === "done" && progress.balanced && search && (
          <Result balanced={progress.balanced} address={mendedAddress(search)} />
        )}
      </div>
      {working && (
        <Button onPress={() => (progress?.ready ? stop(search) : drop(game, "search", search))}>
          {progress?.ready ? words.keepBest : words.cancelSearch}
        </Button>
      )}
      {upload && !working && (
        <Start
          label={progress ? words.mendAgain : words.mend}
          upload={upload}
          busy={busy}
          start={start}
        />
      )}
    </Step>
  );
}

interface StartProps {
  label: string;
  upload: { id: string; file: string };
  busy: boolean;
  start: (files: File[]) => void;
}

/** After a reload, the files have to be chosen again. */
function Start({ label, upload, busy, start }: StartProps) {
  const files = sentFiles.get(upload.id);
  if (files) {
    return (
      <Button isDisabled={busy} onPress={() => start(files)}>
        {label}
      </Button>
    );
  }
  return (
    <>
      <p className="aside">{words.chooseAgain(upload.file)}</p>
      <FileTrigger
        allowsMultiple
        acceptedFileTypes={[...EXTENSIONS, ".zip"]}
        onSelect={(chosen) => chosen?.length && start([...chosen])}
      >
        <Button isDisabled={busy}>{label}</Button>
      </FileTrigger>
    </>
  );
}

function Result({ balanced, address }: { balanced: Balanced; address: string }) {
  const { verdict, headline, confirmed, changes, characters, notes } = balanced;
  const good = confirmed && (verdict === "mended" || verdict === "in_line");
  return (
    <div className="ws-mended">
      <p className={good ? "ws-verdict ws-accepted" : "ws-verdict"}>{headline}</p>
      {changes.length > 0 && (
        <>
          <ul className="ws-problems ws-change" aria-label={words.changed}>
            {changes.map(({ what, why }) => (
              <li key={what}>
                <strong>{what}</strong> <p>{why}</p>
              </li>
            ))}
          </ul>
          <a className="button button-go" href={address} download>
            {words.downloadMended}
          </a>
        </>
      )}
      {characters.length > 0 && <WinRates characters={characters} changed={changes.length > 0} />}
      <p className="aside">{notes.join(" ")}</p>
    </div>
  );
}

function WinRates(props: { characters: Balanced["characters"]; changed: boolean }) {
  return (
    <details className="fold">
      <summary>{words.winRates}</summary>
      <table>
        <thead className="aside">
          <tr>
            <th scope="col">{words.character}</th>
            <th scope="col">{props.changed ? words.beforeAndAfter : words.wins}</th>
            <th scope="col">{words.likelyRange}</th>
          </tr>
        </thead>
        <tbody>
          {props.characters.map(({ name, before, after, low, high }) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>{words.rate(props.changed ? before : null, after)}</td>
              <td className="aside">{words.between(low, high)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
