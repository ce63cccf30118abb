import { CardFace, vars } from "../../../kit";
import type { ActionCard, RiskCard } from "../wire";
import { actionTint, TINTS } from "./looks";

export function ActionFace({ card }: { card: ActionCard }) {
  const tint = actionTint(card);
  return (
    <CardFace
      className="ff-action"
      title={card.name}
      artwork={card}
      icon={card.icon}
      tint={tint}
      textLength={card.text.length}
      text={
        <>
          <span className="ff-brief">{card.brief || card.text}</span>
          <span className="ff-in-full">{card.text}</span>
        </>
      }
    />
  );
}

export function RiskFace({ card }: { card: RiskCard }) {
  return (
    <CardFace
      className="ff-risk"
      title={card.name}
      artwork={card}
      icon={card.icon}
      tint={card.lucky ? TINTS.lucky : TINTS.risk}
      textLength={card.explanation.length}
      text={
        <>
          <i className="ff-story" style={vars({ prose: Math.sqrt(card.text.length) })}>
            {card.text}
          </i>
          {card.explanation}
        </>
      }
    />
  );
}
