/** What is printed on the cards, besides the pack's own text. */
export const words = {
  verdicts: ["Binned", "Edible", "Tasty", "Superb", "Divine"],
  changeOfMind: "See two new orders, and pick the one that everybody must cook.",
  rats: (caught: number) => `A rival rolls the die, and gets a strike on ${caught} or less.`,
  cookTheBooks: (cards: number) => `Restack the Fridge's top ${cards} cards, then draw the first.`,
  timesUp: "Whoever draws this rings the bell, ready or not.",
};
