/** What a designer is working on. It is kept in localStorage, so that it outlasts a game or a reload. */
import { persistedStore, useStore } from "../kit";
import type { Remarks } from "./types";

export interface Upload {
  file: string;
  remarks: Remarks;
}

export interface SavedWork {
  upload?: Upload & { id: string };
  /** The id of a report on the cards now in use. */
  report?: string;
  /** The id of a search for changes to them. */
  search?: string;
}

export const chosenGame = persistedStore("workshop.game", "");
const savedWork = persistedStore<Record<string, SavedWork>>("workshop.benches", {});

export function useSavedWork(game: string): SavedWork {
  return useStore(savedWork)[game] ?? {};
}

export function updateSavedWork(game: string, change: SavedWork): void {
  savedWork.update((all) => ({ ...all, [game]: { ...all[game], ...change } }));
}
