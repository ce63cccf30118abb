import { Spread, vars } from "../../../kit";
import { DishCard } from "../cards/Cards";
import { words } from "../words";
import { places } from "./places";
import { useScene, useSeat } from "./scene";
import { ownDishChoice, rivalDishChoice } from "./targets";

export function Tray({ seat }: { seat: number }) {
  const scene = useScene();
  const { player, sitter } = useSeat(seat);
  const choice = (dish: string) =>
    seat === scene.me ? ownDishChoice(scene, dish) : rivalDishChoice(scene, seat, dish);
  const empty = Array.from({ length: player.slots }, (_, slot) => slot).slice(player.scores.length);
  return (
    <div className="ff-tray" style={vars({ seat: `var(--seat-${seat})` })}>
      <Spread label={words.tray(sitter.name)} widest={8}>
        {player.scores.map((score) => (
          <DishCard
            key={score.dish}
            name={score.dish}
            pack={scene.pack}
            score={score}
            anchor={places.onTray(seat, score.dish)}
            {...choice(score.dish)}
          />
        ))}
        {empty.map((slot) => (
          <span key={slot} className="ff-slot" role="img" aria-label={words.emptySlot} />
        ))}
      </Spread>
    </div>
  );
}
