import "./shell.css";
import { lazy, Suspense } from "react";
import { useStore } from "../kit";
import { Announcer } from "../kit/announce";
import { request } from "./api";
import { Home } from "./home/Home";
import { Loading, SafetyNet } from "./Notice";
import { route } from "./route";
import { TablePage } from "./TablePage";
import { Toast } from "./Toast";
import { useLoaded } from "./useLoaded";
import type { GameInfo } from "./wire";

const Workshop = lazy(() => import("../workshop/Workshop"));

const listGames = () => request<GameInfo[]>("GET", "games");

export function App() {
  return (
    <SafetyNet>
      <Page />
      <Toast />
      <Announcer />
    </SafetyNet>
  );
}

function Page() {
  const { page, code, screen, token } = useStore(route);
  const games = useLoaded(listGames);
  if (!games) return <Loading />;
  if (page === "workshop") {
    return (
      <Suspense fallback={<Loading />}>
        <Workshop games={games} />
      </Suspense>
    );
  }
  if (!code) return <Home games={games} />;
  return <TablePage key={code} code={code} screen={screen} chosen={token} games={games} />;
}
