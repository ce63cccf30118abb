/** The panels that are about the whole playtest. */
import { useState } from "react";
import { Button } from "../../kit";
import { Confirm } from "../../shell/components/Confirm";
import { CopyLink } from "../../shell/components/CopyLink";
import { useAsyncAction } from "../../shell/hooks/useAsyncAction";
import { qrAddress, useSharedAddress } from "../../shell/invite/Invite";
import { words as inviteWords } from "../../shell/invite/words";
import { workshopAddress } from "../../workshop/api";
import { chosenGame } from "../../workshop/savedWork";
import { asDesigner, download, playAddress, privateAddress } from "../api";
import { forgetPlaytest, type Key } from "../savedPlaytests";
import type { Results, VersionSummary } from "../types";
import { words } from "../words";
import { dateOf, decimal, minutes } from "./format";
import { Panel } from "./Panel";

export function Sharing({ id, current }: { id: string; current: number }) {
  const shared = useSharedAddress();
  if (!shared) return null;
  const link = playAddress(id, shared.address);
  return (
    <Panel icon="🔗" title={words.share}>
      <div className="pt-share">
        <img alt={words.qr} src={qrAddress(link)} />
        <div className="stack">
          <p>{words.plays(current)}</p>
          <p className="aside">{inviteWords.reach[shared.reach(shared.address)]}</p>
        </div>
      </div>
      <CopyLink label={words.share} link={link} />
    </Panel>
  );
}

export function Versions({
  results,
  onChoose,
}: {
  results: Results;
  onChoose(number: number): void;
}) {
  return (
    <Panel icon="🗂️" title={words.versions}>
      {[...results.versions].reverse().map((version) => (
        <Button
          key={version.number}
          className="tile pt-version"
          tone={version.number === results.version ? "go" : "plain"}
          aria-pressed={version.number === results.version}
          onPress={() => onChoose(version.number)}
        >
          <span className="setting-words">
            <strong>{words.version(version.number, version.name)}</strong>
            <small>{inBrief(version)}</small>
          </span>
          {version.number === results.current && <span className="pill">{words.current}</span>}
        </Button>
      ))}
      <a
        className="button button-quiet"
        href={workshopAddress}
        onClick={() => chosenGame.set(results.game)}
      >
        {words.addVersion}
      </a>
    </Panel>
  );
}

function inBrief(version: VersionSummary): string {
  const length = version.minutes && words.minutes(minutes(version.minutes.value));
  const rating = version.rating && words.outOf(decimal(version.rating.value));
  return [words.games(version.games), length, rating].filter(Boolean).join(" · ");
}

export function Keeping(props: { designer: Key; results: Results; onDeleted(): void }) {
  const { designer, results } = props;
  const shared = useSharedAddress();
  const { busy, run } = useAsyncAction();
  const [deleting, setDeleting] = useState(false);
  const idle = !busy && results.versions.some(({ games }) => games > 0);
  const save = (file: string) => run(() => download(designer, file, `${results.name} ${file}`));
  const deleteAll = async () => {
    await asDesigner(designer, "DELETE");
    forgetPlaytest(designer.id);
    props.onDeleted();
  };
  return (
    <Panel icon="🔑" title={words.yours} className="pt-keeping">
      <p>{words.privateHelp}</p>
      <CopyLink label={words.privateLink} link={privateAddress(designer, shared?.address)} />
      <div className="row">
        <Button isDisabled={!idle} onPress={() => save("games.csv")}>
          {words.csv}
        </Button>
        <Button isDisabled={!idle} onPress={() => save("records.zip")}>
          {words.records}
        </Button>
      </div>
      <p className="aside">{words.keptUntil(dateOf(results.expires_at))}</p>
      <Button tone="quiet" icon="🗑️" onPress={() => setDeleting(true)}>
        {words.delete}
      </Button>
      {deleting && (
        <Confirm title={words.delete} onConfirm={deleteAll} onClose={() => setDeleting(false)}>
          {words.deleteHelp}
        </Confirm>
      )}
    </Panel>
  );
}
