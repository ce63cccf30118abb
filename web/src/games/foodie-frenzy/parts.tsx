import type { GameParts } from "../contract";
import { FinalCount } from "./results/FinalCount";
import { Recap } from "./results/Recap";
import { Table } from "./table/Table";
import type { Frenzy } from "./wire";
import { words } from "./words";
import "./styles/table.css";
import "./styles/seats.css";
import "./styles/stall.css";
import "./styles/spotlight.css";
import "./styles/count.css";
import "./styles/recap.css";

export default {
  Table,
  FinalCount,
  Recap,
  standings: ({ players }) =>
    players.map(({ score }, seat) => ({ seat, score, label: words.points(score) })),
} satisfies GameParts<Frenzy>;
