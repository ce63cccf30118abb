import { createContext, use } from "react";
import type { KitchenEvent } from "../wire";

/** Events that the view already reflects, but that the table has yet to act out. */
export const Unplayed = createContext<readonly KitchenEvent[]>([]);

export const useUnplayed = () => use(Unplayed);
