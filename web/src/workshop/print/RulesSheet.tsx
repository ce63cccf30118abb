import type { GameInfo, Rule } from "../../shell/wire";
import { type Box, countCopies } from "../box";
import { words } from "../words";

export function RulesSheet({ game, box, rules }: { game: GameInfo; box: Box; rules: Rule[] }) {
  const printed = rules.filter(({ id }) => !box.screenRules.includes(id));
  const sections = [...new Set(printed.map(({ section }) => section))];
  const contents = [
    ...box.piles.map(({ title, cards }) => `${title} ×${countCopies(cards)}`),
    ...box.tokens.map(({ name, copies }) => `${name} ×${copies}`),
  ];
  return (
    <article className="print-rules">
      <h2>{game.title}</h2>
      <p className="print-blurb">{game.blurb}</p>
      <div className="print-columns">
        <h3>{words.inTheBox}</h3>
        <p>{contents.join(" · ")}</p>
        {box.notes}
        {box.changes.length > 0 && <p>{words.cardsPrevail}</p>}
        {box.houseRules.length > 0 && (
          <div className="print-house-rules">
            <h3>{words.houseRules}</h3>
            <p>{words.houseRulesHelp}</p>
            {box.houseRules.map(({ label, value }) => (
              <p key={label}>
                {label}: <strong>{value}</strong>
              </p>
            ))}
          </div>
        )}
        {sections.map((section) => (
          <div key={section}>
            <h3>{section}</h3>
            {printed
              .filter((rule) => rule.section === section)
              .map(({ id, title, text }) => (
                <p key={id}>
                  <strong>{words.runIn(title)}</strong> {text}
                </p>
              ))}
          </div>
        ))}
      </div>
    </article>
  );
}
