import { Hand } from "../../../kit";
import { DeckCard } from "../cards/Cards";
import { named } from "../wire";
import { words } from "../words";
import { places } from "./places";
import { Plate } from "./Seats";
import { type Scene, useScene } from "./scene";
import { Tray } from "./Tray";

export function MyPlace({ seat }: { seat: number }) {
  const scene = useScene();
  const { view, pack } = scene;
  return (
    <section className="ff-mine" aria-label={words.yourPlace} data-seat={seat}>
      <Plate seat={seat} />
      <Tray seat={seat} />
      <div className="ff-hand">
        {view.hand.length === 0 && <p>{words.noCards}</p>}
        <Hand label={words.yourHand} cards={view.hand} anchor={places.hand} widest={8.5}>
          {(name, count) => (
            <DeckCard
              {...{ name, pack, count }}
              anchor={places.inHand(name)}
              {...handChoice(scene, name)}
            />
          )}
        </Hand>
      </div>
    </section>
  );
}

function handChoice(scene: Scene, name: string) {
  const { view, pack, offers, me } = scene;
  const { asking } = view;
  if (asking?.kind === "discard") return asking.owner === me ? scene.discarder(name) : {};
  const kind = named(pack.actions, name).move;
  if (scene.offered(kind)) {
    // A Stop! is a race, so it asks for no second tap.
    return kind === "stop" ? { onChoose: () => scene.play({ kind }) } : scene.opener({ kind });
  }
  return offers.length && asking?.kind === "turn" ? { reason: view.barred[name] } : {};
}
