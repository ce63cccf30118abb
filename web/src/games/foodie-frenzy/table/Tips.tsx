import { Tip } from "../../../kit";
import { words } from "../words";
import { places } from "./places";
import { useScene } from "./scene";

export function Tips() {
  const { view, offers, offered, draft, me, clock } = useScene();
  if (me === null || draft) return null;
  const myTurn = offered("end_turn");
  const tips: [keyof typeof words.tips, string, boolean][] = [
    ["stop", places.spotlight, offered("stop") && !clock],
    ["risk", places.spotlight, offered("pass_risk")],
    ["market", places.stall, offered("buy")],
    ["hand", places.hand, myTurn && view.hand.some((card) => !(card in view.barred))],
    ["fullTray", places.seat(me), offers.some(({ picks }) => "give_up" in picks)],
    ["character", places.seat(me), offers.length === 0 && view.asking?.kind === "turn"],
  ];
  return tips.map(
    ([name, at, applies]) =>
      applies && (
        <Tip key={name} id={`foodie-frenzy.${name}`} at={at}>
          {words.tips[name]}
        </Tip>
      ),
  );
}
