import { Icon, vars } from "../../../kit";
import { words } from "../words";
import { moneyTint } from "./looks";

export function MoneyFace({ value }: { value: number }) {
  return (
    <span className="ff-money" style={vars({ tint: moneyTint(value) })}>
      <Icon emoji="🦁" />
      <b>{words.dollars(value)}</b>
    </span>
  );
}
