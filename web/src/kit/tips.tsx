import { useEffect, useState } from "react";
import { locate } from "./anchors";
import { Button } from "./Button";
import { Icon } from "./Icon";
import { remembered, Store, useStore } from "./store";
import { classes, vars } from "./styling";
import { words } from "./words";

interface TipProps {
  /** Unique among all games. Once seen in this browser, a tip is not shown again. */
  id: string;
  /** The anchor that it points at. */
  at: string;
  children: string;
}

export const tipsOn = remembered("tips", true);
export const tipsSeen = remembered<string[]>("tips-seen", []);
const offered = new Store<TipProps[]>([]);

/** Offers a tip for as long as it is rendered. One shows at a time, and it never blocks a tap. */
export function Tip({ id, at, children }: TipProps) {
  useEffect(() => {
    const tip = { id, at, children };
    offered.update((all) => [...all, tip]);
    return () => offered.update((all) => all.filter((each) => each !== tip));
  }, [id, at, children]);
  return null;
}

export function TipLayer() {
  const seen = useStore(tipsSeen);
  const tip = useStore(offered).find(({ id }) => !seen.includes(id));
  return useStore(tipsOn) && tip ? <Bubble key={tip.id} {...tip} /> : null;
}

/** A tip that was up for this long has been read, and the next tap anywhere puts it away. */
const READING_MS = 1500;

function Bubble({ id, at, children }: TipProps) {
  const [box, setBox] = useState(() => locate(at)?.box);
  const dismiss = () => tipsSeen.update((seen) => [...seen, id]);
  useEffect(() => {
    const shownAt = performance.now();
    const follow = setInterval(() => setBox(locate(at)?.box), 300);
    const tapped = () => {
      if (performance.now() - shownAt > READING_MS) tipsSeen.update((seen) => [...seen, id]);
    };
    addEventListener("click", tapped);
    return () => {
      clearInterval(follow);
      removeEventListener("click", tapped);
    };
  }, [id, at]);
  if (!box) return null;
  const above = box.top > innerHeight - box.bottom;
  const y = above ? Math.max(box.top, 170) : Math.min(box.bottom, innerHeight - 130);
  return (
    <aside
      className={classes("tip", above && "tip-above")}
      style={vars({ x: `${box.x + box.width / 2}px`, y: `${y}px` })}
      data-overlaps
    >
      <Icon emoji="💡" />
      <p role="status">{children}</p>
      <Button tone="quiet" onPress={dismiss}>
        {words.gotIt}
      </Button>
    </aside>
  );
}
