import { type ReactNode, useState } from "react";
import { anchor, Card, classes, Sheet, stacks } from "../../../kit";
import { ActionBack, FoodBack, MoneyBack, RiskBack } from "../cards/Backs";
import { DeckCard } from "../cards/Cards";
import { words } from "../words";
import { places } from "./places";
import { useScene } from "./scene";

export function Piles() {
  const { view } = useScene();
  const { food_left, deck_size, risk_on_top } = view;
  return (
    <div className="ff-piles">
      <p className={classes("ff-round", view.last_round && "ff-round-last")}>
        {view.last_round ? words.lastRound : words.round(view.round)}
      </p>
      <Pile label={words.bank} place={places.bank}>
        <MoneyBack />
      </Pile>
      <Pile label={words.foodDeck(food_left)} place={places.food} count={food_left}>
        <FoodBack />
      </Pile>
      <Pile
        label={words.actionDeck(deck_size, risk_on_top)}
        place={places.actions}
        count={deck_size}
      >
        {risk_on_top ? <RiskBack /> : <ActionBack />}
      </Pile>
      <Discards />
    </div>
  );
}

interface PileProps {
  label: string;
  place: string;
  count?: number;
  children: ReactNode;
}

function Pile({ label, place, count, children }: PileProps) {
  return (
    <span className="ff-pile" role="img" aria-label={label} title={label} data-overlaps>
      <span className="ff-pile-cards" ref={anchor(place)}>
        {count !== 0 && <Card label={label}>{children}</Card>}
      </span>
      {count !== undefined && <b>{count}</b>}
    </span>
  );
}

function Discards() {
  const { view, pack } = useScene();
  const [open, setOpen] = useState(false);
  const top = view.discards.at(-1);
  const label = words.discards(view.discards.length);
  return (
    <>
      <button type="button" className="ff-pile" onClick={() => setOpen(true)} data-overlaps>
        <span className="unseen">{label}</span>
        <span className="ff-pile-cards" ref={anchor(places.discards)} aria-hidden>
          {top && <DeckCard name={top} pack={pack} still />}
        </span>
        <b aria-hidden>{view.discards.length}</b>
      </button>
      {open && (
        <Sheet title={label} onClose={() => setOpen(false)} wide>
          {!top && <p>{words.noDiscards}</p>}
          <div className="ff-gallery">
            {stacks(view.discards.toReversed()).map(([name, count]) => (
              <DeckCard key={name} {...{ name, pack, count }} />
            ))}
          </div>
        </Sheet>
      )}
    </>
  );
}
