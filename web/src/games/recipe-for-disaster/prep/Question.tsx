import { type ReactNode, useEffect, useRef } from "react";

/** A special card's question. It is no dialog, so that the hand, the log and Hint stay in reach. */
export function Question({ title, children }: { title: string; children: ReactNode }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <section className="rfd-question paper" aria-label={title}>
      <h2 ref={heading} tabIndex={-1}>
        {title}
      </h2>
      {children}
    </section>
  );
}
