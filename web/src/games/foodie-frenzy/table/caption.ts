/** The sentence over the buttons: what to tap next, or what confirming would do. */
import type { Move } from "../../contract";
import { named, type Preview, type View } from "../wire";
import { words } from "../words";
import { listed } from "./draft";
import type { Scene } from "./scene";

const { asks, summary } = words;

export function caption(scene: Scene): string {
  const { draft, wants } = scene;
  if (!draft || wants === "cards") return question(scene);
  return wants ? nextTap(scene, draft, wants) : outcome(scene, draft);
}

export function previewOf({ asking, previews }: View, dish: unknown): Preview | undefined {
  const shown = asking?.kind === "take_dish" ? asking.dishes : previews;
  return shown.find((each) => each.dish === dish);
}

function question({ view: { asking }, offers, offered }: Scene): string {
  switch (asking?.kind) {
    case "stop":
      return offered("stop") ? asks.stop : asks.noStop;
    case "risk":
      return offered("pass_risk") ? asks.risk : asks.mustOpen;
    case "discard":
      return asks.discard(asking.count);
    case "take_dish":
      return offered("take_dish") ? asks.takeDish : asks.noDish;
    case "lose_dish":
      return asks.loseDish;
    default: {
      const canPlay = offers.some(({ kind }) => kind !== "buy" && kind !== "end_turn");
      if (offered("buy")) return canPlay ? asks.turn : asks.onlyBuy;
      return canPlay ? asks.onlyPlay : asks.nothing;
    }
  }
}

function cardText({ pack }: Scene, kind: string): string | undefined {
  return pack.actions.find(({ move }) => move === kind)?.text;
}

function nextTap(scene: Scene, { kind, ...picks }: Move, wants: string): string {
  if (wants === "target") return `${cardText(scene, kind)} ${asks.target}`;
  if (wants === "give_up") return asks.giveUp;
  if (kind === "cherry") return asks.cherry;
  return wants === "give" && "take" in picks ? asks.give : asks.theirDish;
}

function outcome(scene: Scene, draft: Move): string {
  const [dish, give, take] = [String(draft.dish), String(draft.give), String(draft.take)];
  switch (draft.kind) {
    case "buy":
    case "take_dish": {
      const preview = previewOf(scene.view, dish);
      const loss = draft.give_up ? summary.giveUp(String(draft.give_up)) : "";
      return `${dish}: ${preview ? words.preview(preview) : ""} ${loss}`;
    }
    case "lose_dish":
      return summary.giveUp(dish);
    case "discard":
      return summary.discard(listed(draft, "cards"));
    case "sabotage":
      return `${cardText(scene, draft.kind)} ${summary.sabotage}`;
    case "still_hungry":
      return summary.steal(dish);
    case "tray_exchange":
      return summary.swap(give, take);
    case "cherry":
      return summary.cherry(dish);
    default:
      return cardText(scene, draft.kind) ?? question(scene);
  }
}

/** What to show while it is somebody else's move. */
export function reminder({ view, pack }: Scene, seat: number): string {
  const character = named(pack.characters, view.players[seat]?.character ?? "");
  return [words.youAre(character.name), ...words.tastes(character)].join(" ");
}
