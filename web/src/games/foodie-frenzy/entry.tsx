import { Card, CardFace, Poster } from "../../kit";
import type { GameEntry } from "../contract";

const CARDS = [
  { title: "Satay", icon: "🍢", tint: "#0b7562" },
  { title: "Laksa", icon: "🍜", tint: "#c2185b" },
  { title: "Chilli Crab", icon: "🦀", tint: "#1f5fae" },
];

export const foodieFrenzy: GameEntry = {
  theme: "hawker",
  icon: "🍜",
  Picture: () => (
    <Poster props={["🏮", "🌶️", "🥟", "🍧", "🦐", "🥢"]}>
      {CARDS.map((face) => (
        <Card key={face.title} label={face.title}>
          <CardFace {...face} />
        </Card>
      ))}
    </Poster>
  ),
  load: () => import("./parts"),
};
