import { root } from "../kit/baseUrl";
import { Store } from "../kit/store";
import { linkedTokens } from "./connection/links";
import { savedSeats, saveTokens, tokensFor } from "./connection/savedSeats";

export interface Route {
  /** The first part of the path: "" at home, "t" at a table, "p" at a playtest. */
  page: string;
  code: string | null;
  screen: boolean;
  /** The seat that this tab shows, of those that the browser holds. */
  token: string | null;
}

function currentRoute(): Route {
  const [page = "", typed, screen] = location.pathname.slice(root.pathname.length).split("/");
  const code = page === "t" && typed ? typed.toUpperCase() : null;
  const linked = linkedTokens(location.hash);
  if (code && linked.length) {
    saveTokens(code, linked);
    // Out of the address bar, where it would be copied and shared by mistake.
    history.replaceState({ token: linked[0] }, "", location.pathname);
  }
  return { page, code, screen: screen === "screen", token: history.state?.token ?? null };
}

export const route = new Store(currentRoute());
addEventListener("popstate", () => route.set(currentRoute()));

/** The tab's history keeps a copy of the table's seats, which outlasts a reload if storage fails. */
function copySeatsToHistory(): void {
  const { code, token } = route.get();
  const tokens = code ? tokensFor(code) : [];
  if (String(tokens) !== String(history.state?.tokens ?? [])) {
    history.replaceState({ token, tokens }, "");
  }
}

const { code: opened } = route.get();
if (opened) saveTokens(opened, history.state?.tokens ?? []);
copySeatsToHistory();
route.subscribe(copySeatsToHistory);
savedSeats.subscribe(copySeatsToHistory);

export function addressOf({ code, screen }: Partial<Route>): string {
  return code ? `${root}t/${encodeURIComponent(code)}${screen ? "/screen" : ""}` : root.href;
}

export function go(to: Partial<Route>, how: "pushState" | "replaceState" = "pushState"): void {
  history[how]({ token: to.token }, "", addressOf(to));
  route.set(currentRoute());
  scrollTo(0, 0);
}

export function showSeat(token: string): void {
  go({ ...route.get(), token }, "replaceState");
}
