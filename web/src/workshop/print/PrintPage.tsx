import "./print.css";
import { useCallback, useState } from "react";
import { Button, persistedStore, useStore } from "../../kit";
import { Refusal, request } from "../../shell/api/request";
import type { GameInfo, Rule } from "../../shell/api/types";
import { Chooser, Toggle } from "../../shell/components/Controls";
import { Loading, Notice } from "../../shell/components/Notice";
import { useTitle } from "../../shell/hooks/document";
import { useLoaded } from "../../shell/hooks/useLoaded";
import { workshopAddress } from "../api";
import { loadPackContents, type PackContents } from "../cards/packContents";
import { FilesForOthers } from "../files/FilesForOthers";
import { words } from "../words";
import { RulesSheet } from "./RulesSheet";
import { CARDS_A_SHEET, CardSheets, eachCopy, TokenSheets } from "./Sheets";

type Paper = keyof typeof words.papers;

const PAPERS = Object.entries(words.papers).map(([value, label]) => ({
  value: value as Paper,
  label,
}));
const chosenPaper = persistedStore<Paper>("workshop.paper", "a4");

export function PrintPage({ game, pack }: { game: GameInfo; pack?: string }) {
  useTitle(words.printTitle(game.title));
  const loaded = useLoaded(useCallback(() => load(game, pack), [game, pack]));
  if (loaded === undefined) return <Loading />;
  if (loaded) return <Printout game={game} {...loaded} />;
  return (
    <Notice icon="📭" title={words.expired}>
      <WayBack />
    </Notice>
  );
}

/** Null if the server no longer has the pack. */
async function load(game: GameInfo, pack?: string) {
  try {
    const contents = await loadPackContents(game, pack);
    const query = pack ? `?${new URLSearchParams({ pack })}` : "";
    return { contents, rules: await request<Rule[]>("GET", `games/${game.name}/rules${query}`) };
  } catch (error) {
    if (error instanceof Refusal && error.reason === "not_found") return null;
    throw error;
  }
}

function Printout({
  game,
  contents,
  rules,
}: {
  game: GameInfo;
  contents: PackContents;
  rules: Rule[];
}) {
  const paper = useStore(chosenPaper);
  const [backs, setBacks] = useState(false);
  const [onlyChanged, setOnlyChanged] = useState(false);
  const fresh = changedPiles(contents);
  const piles = onlyChanged ? fresh : contents.piles;
  const cards = eachCopy(piles.flatMap((pile) => pile.cards));
  const title = game.title;
  return (
    <main className="printout" data-paper={paper}>
      <div className="print-controls paper stack">
        <h1>{words.printTitle(title)}</h1>
        <div>
          <Chooser
            label={words.paper}
            value={paper}
            choices={PAPERS}
            onChange={(value) => chosenPaper.set(value)}
          />
          <Toggle label={words.backs} help={words.backsHelp} on={backs} onChange={setBacks} />
          {fresh.length > 0 && (
            <Toggle
              label={words.onlyChanged}
              help={words.onlyChangedHelp}
              on={onlyChanged}
              onChange={setOnlyChanged}
            />
          )}
        </div>
        <p>
          <strong>
            {words.printSummary(cards.length, Math.ceil(cards.length / CARDS_A_SHEET))}
          </strong>{" "}
          {words.actualSize}
        </p>
        <Button tone="go" big icon="🖨️" onPress={printWhenDrawn}>
          {words.print}
        </Button>
        <FilesForOthers title={title} piles={piles} />
        <WayBack />
      </div>
      <div className="print-pages">
        <CardSheets title={title} cards={cards} backs={backs} />
        {!onlyChanged && <TokenSheets title={title} tokens={contents.tokens} backs={backs} />}
        {!onlyChanged && <RulesSheet game={game} contents={contents} rules={rules} />}
      </div>
    </main>
  );
}

function changedPiles({ piles, news }: PackContents): PackContents["piles"] {
  return piles
    .map((pile) => ({
      ...pile,
      cards: pile.cards
        .map((card) => ({ ...card, copies: news.get(card)?.copies ?? 0 }))
        .filter(({ copies }) => copies > 0),
    }))
    .filter(({ cards }) => cards.length > 0);
}

function WayBack() {
  return (
    <a className="button" href={workshopAddress}>
      {words.backToWorkshop}
    </a>
  );
}

async function printWhenDrawn(): Promise<void> {
  const pictures = [...document.images].map((picture) => picture.decode());
  await Promise.allSettled([document.fonts.ready, ...pictures]);
  print();
}
