import { type ReactNode, useState } from "react";
import { Button } from "../../kit";
import { Toggle } from "../../shell/components/Controls";
import { useAsyncAction } from "../../shell/hooks/useAsyncAction";
import { reportAddress } from "../api";
import { useSavedWork } from "../savedWork";
import { words } from "../words";
import { Progress } from "./Progress";
import { drop, isWorking, startReport, stop, useProgress } from "./report";
import { Step } from "./Step";

export function ReportStep(props: { game: string; players: number; children: ReactNode }) {
  const { game, players } = props;
  const { upload, report } = useSavedWork(game);
  const [comparing, setComparing] = useState(false);
  const { run } = useAsyncAction();
  const progress = useProgress(game, "report", report);
  const status = progress?.status;
  const working = isWorking(progress);
  const ready = progress?.ready;
  const against = comparing && upload ? {} : undefined;
  const start = () => run(() => startReport(game, { pack: upload?.id, players, against }));
  const cancel = () => (ready ? stop(report) : drop(game, "report", report));
  return (
    <Step icon="⚖️" title={words.reportStep}>
      <p>{words.reportHelp}</p>
      <div>
        {props.children}
        {upload && <Toggle label={words.compare} on={comparing} onChange={setComparing} />}
      </div>
      {progress && working && (
        <Progress progress={progress} doing={ready ? words.tryingFixes : words.playing} />
      )}
      <div role="status">
        {status === "failed" && <p className="ws-verdict ws-refused">{progress?.message}</p>}
        {ready && report && (
          <a
            className="button button-go"
            href={reportAddress(report)}
            target="_blank"
            rel="noopener"
          >
            {working ? words.readFindings : words.read}
          </a>
        )}
      </div>
      <Button tone={upload && !status ? "go" : "plain"} onPress={working ? cancel : start}>
        {working ? (ready ? words.skipFixes : words.cancel) : status ? words.runAgain : words.run}
      </Button>
    </Step>
  );
}
