import { Card, Poster } from "../../kit";
import type { GameEntry } from "../contract";
import { IngredientFace, OrderFace, SpecialFace } from "./cards/faces";
import { groupLook } from "./cards/groups";

const ingredient = (name: string, icon: string, group: string) => ({
  name,
  icon,
  group: groupLook(group),
});

const TOMATO = ingredient("Tomato", "🍅", "Veg");
const PIZZA = {
  name: "Pizza",
  icon: "🍕",
  description: "",
  ingredients: [
    TOMATO,
    ingredient("Dough", "🫓", "Carbs"),
    ingredient("Mozzarella", "⚪", "Dairy"),
    ingredient("Pork", "🥓", "Protein"),
  ],
};
const RATS = { name: "Rats!", icon: "🐀", text: "" };

export const recipeForDisaster: GameEntry = {
  theme: "kitchen",
  icon: "🍳",
  Picture: () => (
    <Poster props={["🔥", "🛎️", "🍳", "🧀", "🥦", "🧑‍🍳"]}>
      <Card label={TOMATO.name}>
        <IngredientFace card={TOMATO} />
      </Card>
      <Card label={PIZZA.name}>
        <OrderFace order={PIZZA} />
      </Card>
      <Card label={RATS.name}>
        <SpecialFace card={RATS} />
      </Card>
    </Poster>
  ),
  load: () => import("./parts"),
  loadPrintable: () => import("./printable"),
};
