/** Each face as a card on the table, which names and explains itself. */
import { Card, type CardProps } from "../../../kit";
import { type DishScore, fromDeck, named, type Pack } from "../wire";
import { words } from "../words";
import { ActionFace, CharacterFace, DishFace, RiskFace } from "./faces";

interface Props extends Partial<Omit<CardProps, "children" | "explain">> {
  name: string;
  pack: Pack;
  /** Only a picture: it cannot be enlarged. */
  still?: boolean;
}

function telling(name: string, facts: string[], still?: boolean) {
  const explain = facts.map((fact) => <p key={fact}>{fact}</p>);
  return { label: name, explain: still ? undefined : explain };
}

interface DishProps extends Props {
  /** What it scores on the tray where it lies. */
  score?: DishScore;
  note?: string;
}

export function DishCard({ name, pack, still, score, note, ...card }: DishProps) {
  const dish = named(pack.dishes, name);
  const facts = [...words.dishFacts(dish), score && words.tally(score), note];
  const told = facts.filter((fact) => fact !== undefined);
  return (
    <Card {...telling(name, told, still)} description={told.join(" ")} {...card}>
      <DishFace dish={dish} pack={pack} score={score} />
    </Card>
  );
}

/** An Action card or an opened Risk. */
export function DeckCard({ name, pack, still, ...rest }: Props) {
  const card = fromDeck(pack, name);
  const facts = "move" in card ? [card.text] : [card.text, card.explanation];
  return (
    <Card {...telling(name, facts, still)} description={facts.join(" ")} {...rest}>
      {"move" in card ? <ActionFace card={card} /> : <RiskFace card={card} />}
    </Card>
  );
}

export function CharacterCard({ name, pack, still, ...card }: Props) {
  const character = named(pack.characters, name);
  const facts = words.tastes(character);
  return (
    <Card {...telling(name, facts, still)} description={facts.join(" ")} {...card}>
      <CharacterFace character={character} pack={pack} />
    </Card>
  );
}
