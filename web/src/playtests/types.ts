import type { components } from "../generated/api";

type Schemas = components["schemas"];

export type Figure = Schemas["Figure"];
export type Figures = Schemas["Figures"];
export type GameResult = Schemas["GameResult"];
export type PlaytestLink = Schemas["PlaytestLink"];
export type Results = Schemas["PlaytestResults"];
export type SetupResult = Schemas["SetupResult"];
export type Simulation = Schemas["Simulation"];
export type Started = Schemas["PlaytestStarted"];
export type UptakeResult = Schemas["UptakeResult"];
export type VersionSummary = Schemas["VersionSummary"];
