import { vars } from "../../../kit";

export interface GroupLook {
  name: string;
  tint: string;
  /** An SVG path in a square of 24. */
  symbol: string;
}

/** Each look goes to the first group that it suits. A designer's own groups share out the rest. */
const LOOKS = [
  { suits: /veg|green/i, tint: "#27772f", symbol: "M3 21C2 8 9 3 22 2c0 13-6 20-19 19z" },
  { suits: /meat|protein/i, tint: "#bd2a2a", symbol: "M12 2l11 19H1z" },
  {
    suits: /fish|sea(?!son)/i,
    tint: "#0c7480",
    symbol: "M0 12q8-12 17-3l6-5v16l-6-5Q8 24 0 12z",
  },
  { suits: /dairy|egg/i, tint: "#2360b8", symbol: "M12 2a10 10 0 1 0 .01 0z" },
  { suits: /grain|starch|carb|dough|staple/i, tint: "#9c5d0a", symbol: "M3 3h18v18H3z" },
  {
    suits: /fruit|sweet/i,
    tint: "#b52a78",
    symbol: "M12 22C-6 10 4-3 12 6c8-9 18 4 0 16z",
  },
  {
    suits: /spice|season|flavour|herb|sauce|pantry/i,
    tint: "#7040b0",
    symbol: "M12 0l11 12-11 12L1 12z",
  },
  { suits: /nut|pulse/i, tint: "#6b4a3a", symbol: "M6 2h12l6 10-6 10H6L0 12z" },
  { suits: /other/i, tint: "#4a5868", symbol: "M8 1h8v7h7v8h-7v7H8v-7H1V8h7z" },
  { suits: /drink/i, tint: "#5f6b0e", symbol: "M2 2h20l-7 10 7 10H2l7-10z" },
] as const;

export function groupLooks(names: readonly string[]): Map<string, GroupLook> {
  const groups = [...new Set(names)];
  const spare = new Set<(typeof LOOKS)[number]>(LOOKS);
  const looks = new Map<string, GroupLook>();
  const give = (name: string, look: (typeof LOOKS)[number]) => {
    spare.delete(look);
    looks.set(name, { name, tint: look.tint, symbol: look.symbol });
  };
  for (const name of groups) {
    const look = [...spare].find(({ suits }) => suits.test(name));
    if (look) give(name, look);
  }
  for (const [index, name] of groups.entries()) {
    if (!looks.has(name)) give(name, [...spare][0] ?? LOOKS[index % LOOKS.length] ?? LOOKS[0]);
  }
  return looks;
}

/** A food group's shape, 1em square, so that its colour never stands alone. */
export function GroupSymbol({ group }: { group: GroupLook }) {
  return (
    <svg className="rfd-symbol" viewBox="0 0 24 24" style={vars({ tint: group.tint })} aria-hidden>
      <path d={group.symbol} />
    </svg>
  );
}

/** The look of a group that stands alone, outside any pack. */
export function groupLook(name: string): GroupLook {
  const { tint, symbol } = LOOKS.find(({ suits }) => suits.test(name)) ?? LOOKS[0];
  return { name, tint, symbol };
}
