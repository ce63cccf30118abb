import type { ReactNode } from "react";
import { Hand } from "../../kit";
import { useSetting, useTable } from "./setting";
import { worthOf } from "./TableCards";
import { words } from "./words";

/** The player's cards: the most useful first, then by food group, and specials last. */
export function MyHand({ children }: { children: (name: string, count: number) => ReactNode }) {
  const { view } = useTable();
  const { deck } = useSetting();
  const shelves = [...deck.ingredients.keys()];
  const shelf = (name: string) =>
    deck.ingredients.has(name) ? shelves.indexOf(name) : shelves.length;
  const cards = view.hand.toSorted(
    (a, b) => worthOf(view, b) - worthOf(view, a) || shelf(a) - shelf(b),
  );
  return (
    <div className="rfd-hand">
      {cards.length === 0 && <p className="rfd-nothing">{words.prep.emptyHand}</p>}
      <Hand cards={cards} label={words.prep.hand} anchor="hand">
        {children}
      </Hand>
    </div>
  );
}
