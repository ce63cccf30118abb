import { useState } from "react";
import type { Pile } from "../games/contract";
import { Button, Card, Scroller } from "../kit";
import { CloseUpLayer } from "../kit/CloseUp";
import { type Box, changeOf, countCopies } from "./box";
import { CardChanges } from "./CardChanges";
import { words } from "./words";

const SHOWN_AT_FIRST = 60;
const MOST_TOLD = 10;

export function Gallery({ box, file }: { box: Box; file?: string }) {
  return (
    <div className="ws-gallery">
      <h2>{file ? words.yours(file) : words.builtIn}</h2>
      {file && <Changes box={box} />}
      {box.piles
        .filter(({ cards }) => cards.length)
        .map((pile) => (
          <Cards key={pile.title} box={box} pile={pile} />
        ))}
      <CloseUpLayer />
    </div>
  );
}

function Changes({ box: { changes, houseRules } }: { box: Box }) {
  if (!changes.length && !houseRules.length) return <p className="paper">{words.noChanges}</p>;
  return (
    <section className="ws-changes paper" aria-label={words.changes}>
      <h3>{words.changes}</h3>
      <Scroller>
        <ul>
          {houseRules.map(({ label, value }) => (
            <li key={label}>
              {label}: <strong>{value}</strong>
            </li>
          ))}
          <CardChanges changes={changes} most={MOST_TOLD} />
        </ul>
      </Scroller>
    </section>
  );
}

function Cards({ box, pile }: { box: Box; pile: Pile }) {
  const [all, setAll] = useState(false);
  const cards = all ? pile.cards : pile.cards.slice(0, SHOWN_AT_FIRST);
  return (
    <section className="ws-pile zone" aria-label={pile.title}>
      <h3>
        {pile.title} <span className="pill">{words.cards(countCopies(pile.cards))}</span>
      </h3>
      <ul>
        {cards.map((card) => {
          const kind = changeOf(box, pile, card)?.kind;
          const facts = card.facts.map((fact) => <p key={fact}>{fact}</p>);
          return (
            <li key={card.name} data-overlaps>
              <Card label={card.label ?? card.name} count={card.copies} explain={facts}>
                {card.face}
              </Card>
              {kind && kind !== "removed" && <span className="ws-mark">{words.marks[kind]}</span>}
            </li>
          );
        })}
      </ul>
      {cards.length < pile.cards.length && (
        <Button onPress={() => setAll(true)}>{words.showAll(pile.cards.length)}</Button>
      )}
    </section>
  );
}
