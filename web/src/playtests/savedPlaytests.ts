/** The playtests whose secrets this browser holds. A secret is a designer's whole identity. */
import { persistedStore } from "../kit/store";

export interface Key {
  id: string;
  secret: string;
}

export interface SavedPlaytest extends Key {
  game: string;
  name: string;
}

export const savedPlaytests = persistedStore<SavedPlaytest[]>("playtests", []);

export function savePlaytest(playtest: SavedPlaytest): void {
  if (savedPlaytests.get().some(({ id }) => id === playtest.id)) return;
  savedPlaytests.update((all) => [playtest, ...all]);
}

export function forgetPlaytest(id: string): void {
  savedPlaytests.update((all) => all.filter((each) => each.id !== id));
}

/** From a private link, else from this tab's history, which outlasts a reload if storage fails. */
export function takeSecret(id: string): string | undefined {
  const linked = /^#key=([\w-]+)/.exec(location.hash)?.[1];
  // Out of the address bar, where it would be copied and sent to players by mistake.
  if (linked) history.replaceState({ secret: linked }, "", location.pathname);
  return savedPlaytests.get().find((each) => each.id === id)?.secret ?? history.state?.secret;
}
