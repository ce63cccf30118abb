import "./playtests.css";
import type { GameInfo } from "../shell/api/types";
import { Landing } from "./Landing";
import { ResultsPage } from "./results/ResultsPage";

export default function PlaytestPage({ games }: { games: GameInfo[] }) {
  const [, id = "", results] = /\/p\/([^/]*)(\/results)?\/?$/.exec(location.pathname) ?? [];
  return results ? <ResultsPage id={id} games={games} /> : <Landing id={id} games={games} />;
}
