import type { Clock } from "../../kit";
import type { GameEvent, LogLine, Snapshot } from "../wire";

/** All that one seat has heard from its table. */
export interface Feed {
  snapshot: Snapshot;
  events: GameEvent[];
  log: LogLine[];
  clock: Clock | null;
}

/**
 * Adds a snapshot to a feed. They come by socket and by request, so one may be late or repeat
 * another's events. The feed never goes back, and holds each event once.
 */
export function absorb(feed: Feed | null, snapshot: Snapshot, now: number): Feed {
  if (feed && !follows(snapshot, feed.snapshot)) return feed;
  const seen = feed?.snapshot.seq ?? 0;
  return {
    snapshot,
    events: extended(feed?.events ?? [], snapshot.events, seen),
    log: extended(feed?.log ?? [], snapshot.log, seen),
    clock: clockOf(snapshot, now),
  };
}

function follows(next: Snapshot, last: Snapshot): boolean {
  const skipsEvents = next.seq > last.seq && !next.events;
  return next.seq >= last.seq && next.revision >= last.revision && !skipsEvents;
}

function extended<T extends { seq: number }>(old: T[], heard: T[] | undefined, seen: number): T[] {
  const fresh = heard?.filter(({ seq }) => seq > seen);
  return fresh?.length ? [...old, ...fresh] : old;
}

function clockOf(snapshot: Snapshot, now: number): Clock | null {
  const { clock_ms: leftMs, clock_total_ms: totalMs, clock_running: running } = snapshot;
  if (leftMs === null || !totalMs) return null;
  return { leftMs: leftMs + snapshot.clock_delay_ms, totalMs, running, heardAt: now };
}
