import { memo, type PointerEvent, useRef } from "react";
import { classes, Icon, playSound, vars } from "../../../kit";
import { useTable } from "../setting";
import { FaceDown, FridgeCard } from "../TableCards";
import { words } from "../words";
import { handful, type Lying, type Point, shove } from "./jumble";

interface Props {
  heap: readonly Lying[];
  held?: Lying;
  takeable: readonly string[];
  onShove(change: (heap: Lying[]) => Lying[]): void;
  onTouch(card: Lying): void;
}

interface Stroke {
  last: Point;
  touched?: Lying;
  /** The cards being pushed along. Null until the pointer has moved too far for a tap. */
  pushed: Set<number> | null;
}

const TAP_PX = 10;
const RUBBISH = ["🦴", "🥫", "🪰", "🧦", "🗞️", "🪳"];

export function Heap({ heap, held, takeable, onShove, onTouch }: Props) {
  const { hint } = useTable();
  const stroke = useRef<Stroke>(null);
  const begin = ({ currentTarget, target, pointerId, clientX, clientY }: PointerEvent) => {
    currentTarget.setPointerCapture(pointerId);
    const id = (target as Element).closest<HTMLElement>("[data-lying]")?.dataset.lying;
    stroke.current = { last: { x: clientX, y: clientY }, touched: heap[Number(id)], pushed: null };
  };
  const sweep = ({ currentTarget, clientX, clientY }: PointerEvent<HTMLElement>) => {
    if (!stroke.current) return;
    const { last, pushed } = stroke.current;
    if (!pushed && Math.hypot(clientX - last.x, clientY - last.y) < TAP_PX) return;
    const bin = currentTarget.getBoundingClientRect();
    const inHand = pushed?.size ? pushed : underHand(heap, currentTarget, last);
    if (!pushed?.size && inHand.size) playSound("card");
    stroke.current = { last: { x: clientX, y: clientY }, pushed: inHand };
    const by = { x: (clientX - last.x) / bin.width, y: (clientY - last.y) / bin.height };
    onShove((cards) => shove(cards, inHand, by));
  };
  const end = () => {
    if (stroke.current?.touched) onTouch(stroke.current.touched);
    stroke.current = null;
  };
  return (
    <div
      className="rfd-heap"
      role="img"
      aria-label={words.dive.heap(heap.length)}
      onPointerDown={begin}
      onPointerMove={sweep}
      onPointerUp={end}
      onPointerCancel={() => {
        stroke.current = null;
      }}
      data-overlaps
    >
      <span className="rfd-rubbish">
        {RUBBISH.map((emoji) => (
          <Icon key={emoji} emoji={emoji} />
        ))}
      </span>
      {heap.map((card) => (
        <Litter
          key={card.id}
          card={card}
          held={card === held}
          barred={!takeable.includes(card.name)}
          hinted={hint?.card === card.name}
        />
      ))}
    </div>
  );
}

function underHand(heap: readonly Lying[], element: HTMLElement, at: Point): Set<number> {
  const bin = element.getBoundingClientRect();
  const reach = 0.75 * (element.querySelector<HTMLElement>("[data-lying]")?.offsetWidth ?? 0);
  const place = { x: (at.x - bin.x) / bin.width, y: (at.y - bin.y) / bin.height };
  return handful(heap, place, { x: reach / bin.width, y: reach / bin.height });
}

interface LitterProps {
  card: Lying;
  held: boolean;
  barred: boolean;
  hinted: boolean;
}

/** Memoised, since a stroke redraws the heap on every frame and moves only a few of its cards. */
const Litter = memo(({ card, held, barred, hinted }: LitterProps) => (
  <div
    className={classes("rfd-litter", held && "rfd-litter-held")}
    style={vars({ x: card.x, y: card.y, turn: `${card.turn}deg`, depth: card.depth })}
    data-lying={card.id}
    aria-hidden
  >
    {card.faceDown ? (
      <FaceDown />
    ) : (
      <FridgeCard
        still
        name={card.name}
        selected={held}
        hinted={hinted}
        reason={barred ? words.dive.notSpecials : null}
      />
    )}
  </div>
));
