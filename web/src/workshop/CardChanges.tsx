import { useCallback } from "react";
import { useLoaded } from "../shell/useLoaded";
import { fetchPack } from "./api";
import { type Change, changesTo } from "./changes";
import type { Pack } from "./wire";
import { words } from "./words";

export function useCardChanges(game: string, pack: unknown): Change[] {
  const builtIn = useLoaded(useCallback(() => fetchPack(game), [game]));
  return builtIn ? changesTo(builtIn, pack as Pack) : [];
}

/** A list item for each table: the card itself if only one differs, and otherwise a count. */
export function ChangesInBrief({ changes }: { changes: Change[] }) {
  return [...new Set(changes.map(({ table }) => table))].map((table) => {
    const here = changes.filter((change) => change.table === table);
    const count = (kind: Change["kind"]) => here.filter((change) => change.kind === kind).length;
    const [only] = here;
    if (only && here.length === 1) return <ChangeItem key={table} change={only} />;
    return (
      <li key={table}>
        {capitalised(table)}:{" "}
        <strong>{words.tally(count("added"), count("changed"), count("removed"))}</strong>
      </li>
    );
  });
}

export function ChangeItem({ change }: { change: Change }) {
  const { table, name, kind, fields } = change;
  const details = fields.map(({ field, from, to }) =>
    words.becomes(field.replace("_", " "), shown(from), shown(to)),
  );
  return (
    <li>
      {capitalised(table)}, {name}:{" "}
      <strong>{kind === "changed" ? details.join("; ") : words[kind]}</strong>
    </li>
  );
}

function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

function shown(value: unknown): string {
  return [value ?? ""].flat().join(", ") || words.nothing;
}
