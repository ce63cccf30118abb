import { useEffect } from "react";
import type { GameParts } from "../../games/contract";
import { games as entries } from "../../games/registry";
import { announce, Button, Podium, playSound, vars } from "../../kit";
import { useTable } from "../connection/tableContext";
import { useAsyncAction } from "../hooks/useAsyncAction";
import { FeedbackButton } from "../playtest/FeedbackSheet";
import { EndFrame } from "./EndFrame";
import { NextGameButton } from "./NextGame";
import { words } from "./words";

export type Scene = "count" | "podium" | "recap" | "replay";

const REVIEW_SCENES = [
  { scene: "count", icon: "🧮" },
  { scene: "recap", icon: "📜" },
  { scene: "replay", icon: "🎬" },
] as const;
const CONFETTI = Array.from({ length: 36 }, (_, piece) => piece);

interface Props {
  parts: GameParts;
  onScene(scene: Scene): void;
  onFeedback(): void;
}

export function Results({ parts, onScene, onFeedback }: Props) {
  const { view, winners, seats, headline } = useTable().snapshot;
  useEffect(() => {
    playSound("fanfare");
    announce(headline);
  }, [headline]);
  return (
    <EndFrame headline={headline}>
      <div className="confetti" inert>
        {CONFETTI.map((piece) => (
          <i
            key={piece}
            style={vars({ across: (piece * 0.618) % 1, piece, tint: `var(--seat-${piece % 6})` })}
          />
        ))}
      </div>
      <div className="results scroller">
        <Podium standings={parts.standings(view)} winners={winners} seats={seats} />
        <div className="results-card paper">
          <FeedbackButton onPress={onFeedback} />
          <RematchButtons />
          <nav aria-label={words.lookBack}>
            {REVIEW_SCENES.map(({ scene, icon }) => (
              <Button key={scene} tone="quiet" icon={icon} onPress={() => onScene(scene)}>
                {words[scene]}
              </Button>
            ))}
          </nav>
        </div>
      </div>
    </EndFrame>
  );
}

function RematchButtons() {
  const { snapshot, games, game, connection, hosting, nameOf } = useTable();
  const { run } = useAsyncAction();
  const { next, host } = snapshot;
  if (next) return <NextGameButton big />;
  if (!hosting) return host !== null && <p>{words.hostChooses(nameOf(host))}</p>;
  const rematch = (name: string) => run(() => connection.ask("POST", "/rematch", { game: name }));
  return (
    <>
      <Button tone="go" big onPress={() => rematch(game.name)}>
        {words.playAgain}
      </Button>
      {games
        .filter((other) => other !== game)
        .map(({ name, title }) => (
          <Button key={name} icon={entries[name]?.icon} onPress={() => rematch(name)}>
            {words.playOther(title)}
          </Button>
        ))}
    </>
  );
}
