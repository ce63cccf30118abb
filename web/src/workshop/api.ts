import { root } from "../kit/baseUrl";
import { Refusal, request } from "../shell/api/request";
import { words } from "../shell/words";
import type { Pack, Remarks, WorkshopInfo } from "./types";

export const describeWorkshop = () => request<WorkshopInfo>("GET", "workshop");

/** With no id, the built-in cards. */
export function fetchPack(game: string, id?: string): Promise<Pack> {
  return request("GET", `games/${game}/${id ? `packs/${encodeURIComponent(id)}` : "pack"}`);
}

export const workbookAddress = (game: string) => `${root}api/games/${game}/workbook`;
export const reportAddress = (id: string) => `${root}api/reports/${id}/page`;
export const mendedAddress = (id: string) => `${root}api/reports/${id}/pack`;
export const workshopAddress = `${root}workshop`;

export function printAddress(game: string, pack?: string): string {
  return `${workshopAddress}/print?${new URLSearchParams({ game, ...(pack && { pack }) })}`;
}

/** A pack that has errors gets no id. */
export function uploadPack(game: string, files: File[]) {
  return postFiles<{ id?: string; remarks: Remarks }>(`games/${game}/packs`, files, "remarks");
}

/** An answer that lacks `wanted` is a refusal. An upload may take long, so it has no time limit. */
export async function postFiles<T>(path: string, files: File[], wanted: keyof T): Promise<T> {
  const body = new FormData();
  for (const file of files) body.append("files", file);
  const answer: T & { error?: string; message?: string } = await fetch(`${root}api/${path}`, {
    method: "POST",
    body,
  })
    .then((response) => response.json())
    .catch(() => ({}));
  if (answer[wanted]) return answer;
  throw new Refusal(answer.error ?? "unreachable", answer.message ?? words.unreachable);
}
