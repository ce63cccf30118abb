import "./styles/index.css";
import { lazy, Suspense } from "react";
import { useStore } from "../kit";
import { Announcer } from "../kit/feedback/announce";
import { request } from "./api/request";
import type { GameInfo } from "./api/types";
import { ErrorBoundary, Loading } from "./components/Notice";
import { Toast } from "./components/Toast";
import { Home } from "./home/Home";
import { NotFound } from "./home/NotFound";
import { useLoaded } from "./hooks/useLoaded";
import { route } from "./route";
import { TablePage } from "./TablePage";

const Workshop = lazy(() => import("../workshop/Workshop"));
const PlaytestPage = lazy(() => import("../playtests/PlaytestPage"));

const MAIN_PAGES = ["", "index.html"];
const listGames = () => request<GameInfo[]>("GET", "games");

export function App() {
  return (
    <ErrorBoundary>
      <Page />
      <Toast />
      <Announcer />
    </ErrorBoundary>
  );
}

function Page() {
  const { page, code, screen, token } = useStore(route);
  const games = useLoaded(listGames);
  if (!games) return <Loading />;
  // The one address in the API that people open is a report's, which is shown this once it is gone.
  const Chunk = page === "workshop" || page === "api" ? Workshop : page === "p" && PlaytestPage;
  if (Chunk) {
    return (
      <Suspense fallback={<Loading />}>
        <Chunk games={games} />
      </Suspense>
    );
  }
  if (!code) return MAIN_PAGES.includes(page) ? <Home games={games} /> : <NotFound />;
  return <TablePage key={code} code={code} screen={screen} chosen={token} games={games} />;
}
