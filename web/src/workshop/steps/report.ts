/** A balance report or a search for balance, from asking for it until it is done. */
import { useEffect, useState } from "react";
import { Refusal, request } from "../../shell/api/request";
import { postFiles } from "../api";
import { updateSavedWork } from "../savedWork";
import type { ReportStatus } from "../types";

export type Job = "report" | "search";

const POLL_MS = 500;
const QUEUED: ReportStatus = {
  status: "queued",
  done: 0,
  total: 0,
  message: "",
  ready: false,
  balanced: null,
};

export async function startReport(game: string, order: object): Promise<void> {
  const body = { game, fixes: true, ...order };
  const { id } = await request<{ id: string }>("POST", "reports", { body });
  updateSavedWork(game, { report: id });
}

export async function startSearch(game: string, files: File[], players: number, locks: string[]) {
  const query = new URLSearchParams({ game, players: `${players}` });
  for (const lock of locks) query.append("lock", lock);
  const { id } = await postFiles<{ id: string }>(`reports/balance?${query}`, files, "id");
  updateSavedWork(game, { search: id });
}

/** What it has ready is kept. */
export function stop(id: string | undefined): void {
  // The server forgets old reports by itself, so a failure here is of no account.
  if (id) request("DELETE", `reports/${id}`).catch(() => {});
}

export function drop(game: string, job: Job, id: string | undefined): void {
  updateSavedWork(game, { [job]: undefined });
  stop(id);
}

export const isWorking = (progress?: ReportStatus) =>
  progress?.status === "queued" || progress?.status === "running";

export function useProgress(game: string, job: Job, id?: string): ReportStatus | undefined {
  const [latest, setLatest] = useState<ReportStatus & { id: string }>();
  useEffect(() => {
    if (!id) return;
    let wanted = true;
    const again = () => setTimeout(() => wanted && poll(), POLL_MS);
    const poll = async () => {
      try {
        const progress = await request<ReportStatus>("GET", `reports/${id}`);
        if (wanted) setLatest({ ...progress, id });
        if (isWorking(progress)) again();
      } catch (error) {
        const gone = error instanceof Refusal && error.reason === "not_found";
        if (gone && wanted) updateSavedWork(game, { [job]: undefined });
        else again();
      }
    };
    poll();
    return () => {
      wanted = false;
    };
  }, [game, job, id]);
  if (!id) return undefined;
  return latest?.id === id ? latest : QUEUED;
}
