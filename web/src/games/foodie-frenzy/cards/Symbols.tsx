import { classes, Icon, vars } from "../../../kit";
import { INGREDIENT_ICONS } from "./looks";

export function Ingredient({ name }: { name: string }) {
  const icon = INGREDIENT_ICONS.get(name.toLowerCase());
  return icon ? <Icon emoji={icon} /> : <span className="ff-initials">{name.slice(0, 2)}</span>;
}

export function Contents({ names }: { names: readonly string[] }) {
  return (
    <span className="ff-contents" style={vars({ count: Math.max(names.length, 1) })}>
      {names.map((name) => (
        <Ingredient key={name} name={name} />
      ))}
    </span>
  );
}

export function Spice({ level }: { level: number }) {
  return (
    <span className={classes("ff-spice", level === 0 && "ff-spice-none")}>
      <Icon emoji="🌶️" />
      {level}
    </span>
  );
}

export function Cherries({ count }: { count: number }) {
  if (!count) return null;
  return (
    <span className="ff-cherries">
      <Icon emoji="🍒" />
      {count > 1 && <b>{count}</b>}
    </span>
  );
}
