import { Name, Sheet, stacks } from "../../../kit";
import { CharacterCard, DeckCard, DishCard } from "../cards/Cards";
import { named } from "../wire";
import { words } from "../words";
import { useScene, useSeat } from "./scene";

/** All that is public of one player, large enough to read. */
export function PlayerSheet({ seat, onClose }: { seat: number; onClose(): void }) {
  const { pack } = useScene();
  const { player, sitter } = useSeat(seat);
  const facts = [
    words.tastes(named(pack.characters, player.character)).join(" "),
    words.points(player.score),
    words.money(player.money),
    words.cardsHeld(player.hand_size),
    words.slotsUsed(player.dishes.length, player.slots),
    ...(player.miss_buy ? [words.missesBuy] : []),
  ];
  return (
    <Sheet title={<Name>{sitter.name}</Name>} onClose={onClose} wide>
      <div className="ff-profile">
        <CharacterCard name={player.character} pack={pack} />
        <ul>
          {facts.map((fact) => (
            <li key={fact}>{fact}</li>
          ))}
        </ul>
      </div>
      <div className="ff-gallery">
        {player.scores.map((score) => (
          <DishCard key={score.dish} name={score.dish} pack={pack} score={score} />
        ))}
        {stacks(player.in_front).map(([name, count]) => (
          <DeckCard key={name} {...{ name, pack, count }} />
        ))}
      </div>
    </Sheet>
  );
}
