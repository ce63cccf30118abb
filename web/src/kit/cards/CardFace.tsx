import type { ReactNode } from "react";
import { Icon } from "../Icon";
import { classes, vars } from "../styling";
import { type Artwork, pictureOf } from "./artwork";

interface FaceProps {
  title: string;
  icon: string;
  /** As for <Icon>. */
  drawing?: string;
  /** A designer's picture takes the place of both. */
  artwork?: Artwork;
  /** Any CSS colour that is dark enough to carry white text. */
  tint: string;
  /** Roundels at the picture's corners: a price, points, a group's symbol. */
  left?: ReactNode;
  right?: ReactNode;
  /** A strip under the picture, shown at every size. */
  footer?: ReactNode;
  /** Small print, shown only once the card is large enough to read it. */
  text?: ReactNode;
  /** How many letters `text` has, if it is not a string. A long text is set smaller. */
  textLength?: number;
  className?: string;
  /** Laid over the picture. */
  children?: ReactNode;
}

/** The usual face. The title is at the top, where it still shows when rows of cards overlap. */
export function CardFace(props: FaceProps) {
  const { title, icon, drawing, tint, left, right, footer, text, className, children } = props;
  const { artwork = {}, textLength = typeof text === "string" ? text.length : 1 } = props;
  const prose = Math.sqrt(textLength);
  const longestWord = Math.max(...title.split(/[\s-]/).map((word) => word.length));
  const letters = Math.max(longestWord, title.length / 1.7);
  return (
    <span className={classes("face", className)} style={vars({ tint, letters, prose })}>
      <span className="face-title">
        {title}
        <SecondName {...artwork} />
      </span>
      <span className="face-art">
        <Icon emoji={icon} drawing={pictureOf(artwork) ?? drawing} className="face-icon" />
        {left != null && <Roundel side="face-left">{left}</Roundel>}
        {right != null && <Roundel side="face-right">{right}</Roundel>}
        {children}
      </span>
      {text && <span className="face-text">{text}</span>}
      {footer && <span className="face-footer">{footer}</span>}
    </span>
  );
}

export function SecondName({ second_name: name }: Artwork) {
  if (!name) return null;
  // Chinese and its like are twice as wide as Latin letters.
  const letters = name.length + (name.match(/[^\p{Script=Latin}\p{Script=Common}]/gu)?.length ?? 0);
  return (
    <span className="face-second-name" dir="auto" style={vars({ letters })}>
      {name}
    </span>
  );
}

function Roundel({ side, children }: { side: string; children: ReactNode }) {
  const letters = ["string", "number"].includes(typeof children) ? String(children).length : 1;
  return (
    <span className={classes("face-roundel", side)} style={vars({ letters })}>
      {children}
    </span>
  );
}

export function CardBack({ icon, tint, title }: { icon: string; tint: string; title?: string }) {
  return (
    <span className="back" style={vars({ tint })}>
      <span className="back-medal">
        <Icon emoji={icon} />
      </span>
      {title && <span className="back-title">{title}</span>}
    </span>
  );
}
