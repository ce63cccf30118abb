import { type ReactNode, useId, useState } from "react";
import { Button, classes, Icon } from "../../kit";
import { words } from "../words";

export function Panel(props: {
  icon: string;
  title: string;
  className?: string;
  children: ReactNode;
}) {
  const id = useId();
  return (
    <section className={classes("pt-panel paper stack", props.className)} aria-labelledby={id}>
      <h2 id={id}>
        <Icon emoji={props.icon} /> {props.title}
      </h2>
      {props.children}
    </section>
  );
}

/** A list that begins with its first few items. */
export function ShortList(props: { className: string; first: number; children: ReactNode[] }) {
  const { className, first, children } = props;
  const [whole, setWhole] = useState(false);
  const cut = !whole && children.length > first;
  return (
    <>
      <ul className={className}>{cut ? children.slice(0, first) : children}</ul>
      {cut && (
        <Button tone="quiet" className="pt-more" onPress={() => setWhole(true)}>
          {words.showAll(children.length)}
        </Button>
      )}
    </>
  );
}
