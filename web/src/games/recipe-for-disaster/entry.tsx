import { Card, CardFace, Poster } from "../../kit";
import type { GameEntry } from "../contract";

const CARDS = [
  { title: "Tomato", icon: "🍅", tint: "#27772f" },
  { title: "Rats!", icon: "🐀", tint: "#5b3a8c" },
  { title: "Pizza", icon: "🍕", tint: "#c4301f" },
];

export const recipeForDisaster: GameEntry = {
  theme: "kitchen",
  icon: "🍳",
  Picture: () => (
    <Poster props={["🔥", "🛎️", "🍳", "🧀", "🥦", "🧑‍🍳"]}>
      {CARDS.map((face) => (
        <Card key={face.title} label={face.title}>
          <CardFace {...face} />
        </Card>
      ))}
    </Poster>
  ),
  load: () => import("./parts"),
};
