import { Icon, vars } from "../../../kit";
import { words } from "../words";
import { moneyTint } from "./looks";

export function MoneyFace({ value }: { value: number }) {
  const sum = words.dollars(value);
  return (
    <span className="ff-money" style={vars({ tint: moneyTint(value), letters: sum.length })}>
      <Icon emoji="🦁" />
      <b>{sum}</b>
    </span>
  );
}
