/** Feedback as this browser knows it, so that no reload or failed request loses a word. */
import { persistedStore, useStore } from "../../kit/store";
import type { Feedback } from "../api/types";

const MOST_KEPT = 24;

interface SavedFeedback {
  code: string;
  player: number;
  /** Until the server has it. */
  draft?: Feedback;
  sent?: boolean;
}

const saved = persistedStore<SavedFeedback[]>("feedback", []);

/** Gives a look-up, by a player's id. */
export function useSavedFeedback(code: string) {
  const own = useStore(saved).filter((each) => each.code === code);
  return (player?: number) => own.find((each) => each.player === player);
}

export function saveFeedback(feedback: SavedFeedback): void {
  const isOther = ({ code, player }: SavedFeedback) =>
    code !== feedback.code || player !== feedback.player;
  saved.update((all) => [feedback, ...all.filter(isOther)].slice(0, MOST_KEPT));
}
