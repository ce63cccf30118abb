import { CardBack } from "../../../kit";
import { words } from "../words";
import { TINTS } from "./looks";

export function FoodBack() {
  return <CardBack icon="🍜" tint={TINTS.food} title={words.backs.food} />;
}

export function ActionBack() {
  return <CardBack icon="⚡" tint={TINTS.action} title={words.backs.action} />;
}

export function CharacterBack() {
  return <CardBack icon="😋" tint={TINTS.character} title={words.backs.character} />;
}

export function MoneyBack() {
  return <CardBack icon="💰" tint={TINTS.money} title={words.backs.money} />;
}

/** Unlike any other back, so that a Risk is spotted on top of the deck. */
export function RiskBack() {
  return (
    <span className="ff-risk-back">
      <CardBack icon="🔥" tint={TINTS.stop} title={words.backs.risk} />
    </span>
  );
}
