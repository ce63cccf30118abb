import { Label, ProgressBar } from "react-aria-components";
import { vars } from "../../kit";
import type { ReportStatus } from "../types";
import { words } from "../words";

export function Progress({ progress, doing }: { progress: ReportStatus; doing: string }) {
  const share = progress.total ? progress.done / progress.total : 0;
  return (
    <ProgressBar className="ws-progress" value={share} maxValue={1} style={vars({ share })}>
      <Label>{progress.status === "queued" ? words.queued : doing}</Label>
      <strong>{words.progress(share)}</strong>
      <span className="ws-progress-bar" />
    </ProgressBar>
  );
}
