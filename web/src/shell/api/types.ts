/** The server's types, under short names. */
import type { Move, Timed } from "../../games/contract";
import type { components } from "../../generated/api";

type Schemas = components["schemas"];

export type Addresses = Schemas["Addresses"];
export type Feedback = Schemas["Feedback"];
export type FeedbackForm = Schemas["FeedbackForm"];
export type GameInfo = Schemas["GameInfo"];
export type Hint = Schemas["Hint"];
export type LogLine = Schemas["LogLine"];
export type Opened = Schemas["Opened"];
export type OptionInfo = Schemas["OptionInfo"];
export type Reaction = Schemas["Reaction"];
export type Rule = Schemas["Rule"];
export type SeatInfo = Schemas["SeatInfo"];
export type Seated = Schemas["Seated"];
export type Settings = Schemas["Settings"];

export interface GameEvent {
  kind: string;
  seq: number;
}

export type TimedEvent = GameEvent & Timed;

export interface Snapshot extends Omit<Schemas["Snapshot"], "events" | "draft"> {
  events?: GameEvent[];
  draft: Move | null;
}

export type Frame = Snapshot | Reaction | Schemas["Error"] | Schemas["Pong"] | Schemas["Ack"];
