/** Keeps the cards in use as a new playtest, or as the next version of one. */
import { type FormEvent, type ReactNode, useState } from "react";
import { Button, Sheet, TextField, useStore } from "../../kit";
import { clip } from "../../kit/text";
import { asDesigner, privateAddress } from "../../playtests/api";
import { type SavedPlaytest, savedPlaytests, savePlaytest } from "../../playtests/savedPlaytests";
import type { PlaytestLink, Started } from "../../playtests/types";
import { request } from "../../shell/api/request";
import { showToast } from "../../shell/components/Toast";
import { useAsyncAction } from "../../shell/hooks/useAsyncAction";
import { useSavedWork } from "../savedWork";
import { words } from "../words";
import { Step } from "./Step";

const MAX_NAME = 60;

export function PlaytestStep({ game }: { game: string }) {
  const own = useStore(savedPlaytests).filter((each) => each.game === game);
  const [open, setOpen] = useState<SavedPlaytest | "new">();
  const onClose = () => setOpen(undefined);
  return (
    <Step icon="🧪" title={words.playtestStep}>
      <p>{words.playtestHelp}</p>
      {own.map((playtest) => (
        <div key={playtest.id} className="setting">
          <a className="button button-quiet ws-playtest" dir="auto" href={privateAddress(playtest)}>
            {playtest.name}
          </a>
          <Button aria-label={words.addVersionTo(playtest.name)} onPress={() => setOpen(playtest)}>
            {words.addVersion}
          </Button>
        </div>
      ))}
      <Button onPress={() => setOpen("new")}>{words.startPlaytest}</Button>
      {open === "new" && <NewPlaytest game={game} onClose={onClose} />}
      {typeof open === "object" && <NewVersion playtest={open} onClose={onClose} />}
    </Step>
  );
}

function NewPlaytest({ game, onClose }: { game: string; onClose(): void }) {
  const [name, setName] = useState("");
  const start = async (pack: string | undefined, version_name: string) => {
    const body = { game, name, pack, version_name };
    const key = await request<Started>("POST", "playtests", { body });
    savePlaytest({ ...key, game, name: name.trim() });
    onClose();
    location.assign(privateAddress(key));
  };
  return (
    <Sheet title={words.startPlaytest} onClose={onClose}>
      <VersionForm game={game} action={words.getLink} onSubmit={start}>
        <TextField
          label={words.playtestName}
          autoFocus
          limit={MAX_NAME}
          value={name}
          onChange={setName}
        />
      </VersionForm>
    </Sheet>
  );
}

function NewVersion({ playtest, onClose }: { playtest: SavedPlaytest; onClose(): void }) {
  const add = async (pack: string | undefined, name: string) => {
    const link = await asDesigner<PlaytestLink>(playtest, "POST", "/versions", { pack, name });
    showToast(words.versionAdded(link.version));
    onClose();
  };
  return (
    <Sheet title={words.addVersionTo(playtest.name)} onClose={onClose}>
      <VersionForm game={playtest.game} action={words.putOnLink} onSubmit={add} />
    </Sheet>
  );
}

interface FormProps {
  game: string;
  action: string;
  onSubmit(pack: string | undefined, name: string): Promise<void>;
  children?: ReactNode;
}

function VersionForm({ game, action, onSubmit, children }: FormProps) {
  const { upload } = useSavedWork(game);
  const [name, setName] = useState(clip(upload?.file ?? words.builtIn, MAX_NAME));
  const [error, setError] = useState<string>();
  const { run } = useAsyncAction(({ message }) => setError(message));
  const submit = (event: FormEvent) => {
    event.preventDefault();
    run(() => onSubmit(upload?.id, name));
  };
  return (
    <form className="stack" onSubmit={submit}>
      <p>{words.keeps(upload?.file)}</p>
      {children}
      <TextField label={words.versionName} limit={MAX_NAME} value={name} onChange={setName} />
      {error && (
        <p className="field-error" role="alert">
          {error}
        </p>
      )}
      <Button type="submit" tone="go" big>
        {action}
      </Button>
    </form>
  );
}
