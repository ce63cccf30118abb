import { root } from "../kit/baseUrl";
import { saveFile } from "../kit/saveFile";
import { type Method, Refusal, request } from "../shell/api/request";
import { words } from "../shell/words";
import type { Key } from "./savedPlaytests";

const FINAL = ["not_found", "wrong_token"];

export const playtestPath = (id: string, route = "") =>
  `playtests/${encodeURIComponent(id)}${route}`;
export const playAddress = (id: string, base = root.href) => `${base}p/${id}`;

/** Browsers never send a fragment, so the secret reaches no log. */
export function privateAddress({ id, secret }: Key, base = root.href): string {
  return `${playAddress(id, base)}/results#key=${secret}`;
}

export function asDesigner<T>({ id, secret }: Key, method: Method, route = "", body?: object) {
  return request<T>(method, playtestPath(id, route), { token: secret, body });
}

/** For `useLoaded`, which would otherwise ask for ever. */
export function keepFinalRefusal(refusal: Refusal): Refusal {
  if (FINAL.includes(refusal.reason)) return refusal;
  throw refusal;
}

/** It may take long, so it has no time limit. */
export async function download({ id, secret }: Key, file: string, saveAs: string): Promise<void> {
  const response = await fetch(`${root}api/${playtestPath(id, `/${file}`)}`, {
    headers: { Authorization: `Bearer ${secret}` },
  }).catch(() => undefined);
  if (response?.ok) return saveFile(saveAs, await response.blob());
  const answer = await response?.json().catch(() => undefined);
  throw new Refusal(answer?.error ?? "unreachable", answer?.message ?? words.unreachable);
}
