/** What tapping a dish on a tray would mean for the move under way, or why it cannot be tapped. */
import type { View } from "../wire";
import { words } from "../words";
import type { Choice } from "./choosing";
import type { Scene } from "./scene";

type DishChoice = Choice & { reason?: string | null };

/** For each kind of move, the pick that names a dish of one's own, and a rival's. */
const OWN_PICK: Record<string, string> = {
  buy: "give_up",
  take_dish: "give_up",
  cherry: "dish",
  tray_exchange: "give",
};
const RIVAL_PICK: Record<string, string> = { still_hungry: "dish", tray_exchange: "take" };

export function rivalTray({ asking }: View, seat: unknown) {
  return asking?.kind === "turn" ? asking.rivals.find((each) => each.seat === seat) : undefined;
}

/** The seat whose dishes the move under way is choosing among. */
export function trayAimedAt({ draft }: Scene): number | undefined {
  return draft && draft.kind in RIVAL_PICK ? (draft.target as number | undefined) : undefined;
}

export function ownDishChoice(scene: Scene, dish: string): DishChoice {
  const { draft, view } = scene;
  if (scene.offered("lose_dish")) return scene.opener({ kind: "lose_dish", dish });
  const pick = draft && OWN_PICK[draft.kind];
  if (!pick) return {};
  if (pick !== "give") return scene.follower({ [pick]: dish });
  const choice = scene.follower({ give: dish });
  const refusal = rivalTray(view, draft.target)?.refuses[dish];
  return { ...choice, reason: refusal ?? (choice.onChoose ? null : words.noSwap) };
}

export function rivalDishChoice(scene: Scene, target: number, dish: string): DishChoice {
  const pick = scene.draft && RIVAL_PICK[scene.draft.kind];
  if (!pick) return {};
  const choice = scene.follower({ target, [pick]: dish });
  if (choice.onChoose) return choice;
  const tray = rivalTray(scene.view, target);
  if (pick === "dish" && !tray?.neighbour) return { reason: words.notNeighbour };
  return { reason: tray?.dishes.find((each) => each.dish === dish)?.barred ?? words.noSwap };
}
