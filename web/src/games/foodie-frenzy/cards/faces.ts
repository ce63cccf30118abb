/** Every face and back, with their styles. Each is drawn from the pack alone, at any size. */
import "./faces.css";

export { ActionBack, CharacterBack, FoodBack, MoneyBack, RiskBack } from "./Backs";
export { CharacterFace } from "./CharacterFace";
export { ActionFace, RiskFace } from "./DeckFace";
export { DishFace } from "./DishFace";
export { MoneyFace } from "./MoneyFace";
