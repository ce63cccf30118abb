import { classes, Icon, vars } from "../../../kit";
import { numbered } from "../numbered";
import { useSetting } from "../setting";
import { words } from "../words";
import { cardsOf, type Dish } from "./dishes";

/** A dish in miniature: each ingredient on a saucer of its group's colour, with what it scored. */
export function Morsels({ dish, unscored }: { dish: Dish; unscored?: boolean }) {
  const { deck } = useSetting();
  const cards = cardsOf(dish);
  return (
    <span
      className="rfd-morsels"
      role="img"
      aria-label={words.list(cards) || words.service.emptyPlate}
      data-overlaps
    >
      {numbered(cards).map(({ key, name, index }) => {
        const card = deck.ingredients.get(name);
        const points = unscored ? 0 : (dish.card_points[index] ?? 0);
        return (
          <span
            key={key}
            className={classes(index === dish.cards.length && "rfd-garnish")}
            title={name}
            style={vars({ tint: card?.group.tint, index })}
          >
            {card && <Icon emoji={card.icon} />}
            {points > 0 && <b>{points}</b>}
          </span>
        );
      })}
    </span>
  );
}
