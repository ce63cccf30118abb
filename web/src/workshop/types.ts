import type { components } from "../generated/api";

type Schemas = components["schemas"];

export type Balanced = Schemas["Balanced"];
export type Problem = Schemas["Problem"];
export type Remarks = Schemas["Remarks"];
export type ReportStatus = Schemas["ReportStatus"];
export type WorkshopInfo = Schemas["WorkshopInfo"];

/** Any game's cards: some tables, and the options that the pack sets. */
export interface Pack {
  rules: Record<string, unknown>;
  [table: string]: unknown;
}
