import type { Options, Pack } from "../wire";
import type { IngredientLook, OrderLook, SpecialLook } from "./faces";
import { groupLooks } from "./groups";
import { words } from "./words";

/** A pack's cards by name, ready to be drawn. */
export class Deck {
  readonly ingredients = new Map<string, IngredientLook>();
  readonly orders = new Map<string, OrderLook>();

  constructor(pack: Pack) {
    const groups = groupLooks(pack.ingredients.map(({ group }) => group));
    for (const { name, icon, group } of pack.ingredients) {
      const look = groups.get(group);
      if (look) this.ingredients.set(name, { name, icon, group: look });
    }
    for (const order of pack.orders) {
      const ingredients = order.ingredients.flatMap((name) => this.ingredients.get(name) ?? []);
      this.orders.set(order.name, { ...order, ingredients });
    }
  }

  order(name: string): OrderLook {
    return this.orders.get(name) ?? { name, icon: "🍽️", description: "", ingredients: [] };
  }
}

type PrintedNumbers = Pick<Options, "rats_caught" | "peek_cards">;

interface Special {
  icon: string;
  /** The kind of move that plays it. */
  move?: string;
  text(numbers: PrintedNumbers): string;
}

export const SPECIALS: Record<string, Special> = {
  "Change of Mind": { icon: "🤔", move: "change_of_mind", text: () => words.changeOfMind },
  "Rats!": { icon: "🐀", move: "rats", text: ({ rats_caught }) => words.rats(rats_caught) },
  "Cook the Books!": {
    icon: "📖",
    move: "cook_the_books",
    text: ({ peek_cards }) => words.cookTheBooks(peek_cards),
  },
  "Time's Up": { icon: "⏰", text: () => words.timesUp },
};

export function specialLook(name: string, numbers: PrintedNumbers): SpecialLook {
  const special = SPECIALS[name];
  return { name, icon: special?.icon ?? "❓", text: special?.text(numbers) ?? "" };
}
