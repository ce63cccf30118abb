import { useCallback, useState } from "react";
import { Button } from "../kit";
import { Refusal } from "../shell/api/request";
import type { GameInfo } from "../shell/api/types";
import { Chooser } from "../shell/components/Controls";
import { showToast } from "../shell/components/Toast";
import { defaultPlayers, openTable, playWithBots } from "../shell/home/openTable";
import { useAsyncAction } from "../shell/hooks/useAsyncAction";
import { useLoaded } from "../shell/hooks/useLoaded";
import { printAddress, workbookAddress } from "./api";
import { Gallery } from "./cards/Gallery";
import { loadPackContents } from "./cards/packContents";
import { updateSavedWork, useSavedWork } from "./savedWork";
import { MendStep } from "./steps/MendStep";
import { PlaytestStep } from "./steps/PlaytestStep";
import { ReportStep } from "./steps/ReportStep";
import { Step } from "./steps/Step";
import { UploadStep } from "./steps/UploadStep";
import { words } from "./words";

export function Workspace({ game, maxBytes }: { game: GameInfo; maxBytes: number }) {
  const { upload } = useSavedWork(game.name);
  const contents = usePackContents(game, upload?.id);
  const [players, setPlayers] = useState(defaultPlayers(game));
  const { run } = useAsyncAction();
  const counts = Array.from({ length: game.max_players + 1 }, (_, count) => count);
  const choices = counts.slice(game.min_players).map((value) => ({ value, label: `${value}` }));
  const seats = (
    <Chooser label={words.players} value={players} choices={choices} onChange={setPlayers} />
  );
  return (
    <main className="ws-bench">
      <div className="ws-steps">
        <Step icon="📗" title={words.downloadStep}>
          <p>{words.downloadHelp}</p>
          <a className={upload ? "button" : "button button-go"} href={workbookAddress(game.name)}>
            {words.download}
          </a>
        </Step>
        <UploadStep game={game.name} maxBytes={maxBytes} />
        <ReportStep game={game.name} players={players}>
          {seats}
        </ReportStep>
        <MendStep game={game.name} players={players} />
        <Step icon="🎲" title={words.playStep}>
          <div className="tiles">
            <Button onPress={() => run(() => playWithBots(game, upload?.id, players))}>
              {words.playWithBots}
            </Button>
            <Button onPress={() => run(() => openTable(game, false, upload?.id))}>
              {words.host}
            </Button>
          </div>
        </Step>
        <PlaytestStep game={game.name} />
        <Step icon="✂️" title={words.printStep}>
          <p>{words.printHelp}</p>
          <a className="button" href={printAddress(game.name, upload?.id)}>
            {words.toPrint}
          </a>
        </Step>
      </div>
      {contents && <Gallery contents={contents} file={upload?.file} />}
    </main>
  );
}

function usePackContents(game: GameInfo, id: string | undefined) {
  const open = useCallback(
    () =>
      loadPackContents(game, id).catch((error) => {
        if (error instanceof Refusal && error.reason === "not_found") {
          showToast(words.expired);
          updateSavedWork(game.name, { upload: undefined, report: undefined, search: undefined });
        }
        throw error;
      }),
    [game, id],
  );
  return useLoaded(open);
}
