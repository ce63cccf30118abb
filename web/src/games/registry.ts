import type { GameEntry } from "./contract";
import { foodieFrenzy } from "./foodie-frenzy/entry";
import { recipeForDisaster } from "./recipe-for-disaster/entry";

export const games: Record<string, GameEntry> = {
  "recipe-for-disaster": recipeForDisaster,
  "foodie-frenzy": foodieFrenzy,
};
