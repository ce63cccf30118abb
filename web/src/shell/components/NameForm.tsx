import { type FormEvent, useState } from "react";
import { Button, TextField } from "../../kit";
import { useTable } from "../connection/tableContext";
import { useAsyncAction } from "../hooks/useAsyncAction";
import { PlaytestNotice } from "../playtest/PlaytestNotice";

interface Props {
  label: string;
  action: string;
  initial?: string;
  onChange?: (name: string) => void;
  /** If it rejects, the reason is shown under the name. */
  onSubmit: (name: string) => Promise<unknown>;
}

/** Everyone who takes a seat passes through here, so it is where they learn of a playtest. */
export function NameForm({ label, action, initial = "", onChange, onSubmit }: Props) {
  const { game, snapshot } = useTable();
  const { playtest } = snapshot;
  const [name, setName] = useState(initial);
  const [error, setError] = useState<string>();
  const { run } = useAsyncAction(({ message }) => setError(message));
  const submit = (event: FormEvent) => {
    event.preventDefault();
    run(() => onSubmit(name));
  };
  return (
    <form className="stack name-form" onSubmit={submit}>
      {playtest && <PlaytestNotice playtest={playtest} />}
      <TextField
        label={label}
        autoFocus={!playtest} // A phone's keyboard would push the notice out of sight.
        autoCapitalize="words"
        limit={game.limits.max_name}
        value={name}
        error={error}
        onChange={(value) => {
          setName(value);
          onChange?.(value);
          setError(undefined);
        }}
      />
      <Button type="submit" tone="go" big>
        {action}
      </Button>
    </form>
  );
}
