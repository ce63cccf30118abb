import { useEffect } from "react";
import { games as entries } from "../../games/registry";
import { announce, Button, Podium, playSound, vars } from "../../kit";
import type { Line } from "../connection/Line";
import type { Parts } from "../frame/Frame";
import { go } from "../route";
import { useSitting } from "../sitting";
import { useErrand } from "../useErrand";
import { keepTokens, tokensFor } from "../wallet";
import { EndFrame } from "./EndFrame";
import { words } from "./words";

export type Scene = "count" | "podium" | "recap" | "replay";

const LOOKS_BACK = [
  { scene: "count", icon: "🧮" },
  { scene: "recap", icon: "📜" },
  { scene: "replay", icon: "🎬" },
] as const;
const CONFETTI = Array.from({ length: 36 }, (_, piece) => piece);

/** The same tokens work at the rematch. */
export function followRematch({ code, token }: Line, next: string, screen: boolean): void {
  if (!screen) keepTokens(next, tokensFor(code));
  go({ code: next, screen, token }, screen ? "replaceState" : "pushState");
}

export function Results({ parts, onScene }: { parts: Parts; onScene: (scene: Scene) => void }) {
  const { view, winners, seats, headline } = useSitting().snapshot;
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
          <WhatNext />
          <nav aria-label={words.lookBack}>
            {LOOKS_BACK.map(({ scene, icon }) => (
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

function WhatNext() {
  const { snapshot, games, game, line, hosting, screen, nameOf } = useSitting();
  const { run } = useErrand();
  const { next, host } = snapshot;
  if (next) {
    return (
      <Button tone="go" big onPress={() => followRematch(line, next, screen)}>
        {words.joinNext}
      </Button>
    );
  }
  if (!hosting) return host !== null && <p>{words.hostChooses(nameOf(host))}</p>;
  const rematch = (name: string) => run(() => line.ask("POST", "/rematch", { game: name }));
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
