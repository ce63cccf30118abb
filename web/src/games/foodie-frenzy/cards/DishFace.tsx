import { CardFace, Icon, vars } from "../../../kit";
import type { Dish, Pack } from "../wire";
import { words } from "../words";
import { cuisineLook } from "./looks";
import { Contents, Spice } from "./Symbols";

interface Props {
  dish: Dish;
  pack: Pack;
  /** What its star shows, if not the printed points. */
  points?: number;
}

export function DishFace({ dish, pack, points = dish.points }: Props) {
  const { tint, symbol } = cuisineLook(pack, dish.cuisine);
  return (
    <>
      <CardFace
        className="ff-dish"
        title={dish.name}
        icon={dish.icon}
        tint={tint}
        left={words.dollars(dish.price)}
        right={points}
        text={dish.cuisine}
        footer={
          <>
            <Spice level={dish.spice} />
            <Contents names={dish.contains} />
          </>
        }
      />
      <span className="ff-seal" style={vars({ tint })}>
        <Icon emoji={symbol} />
      </span>
    </>
  );
}
