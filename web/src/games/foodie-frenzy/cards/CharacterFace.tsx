import { CardFace, Icon, vars } from "../../../kit";
import type { Character, Pack } from "../wire";
import { words } from "../words";
import { cuisineLook, TINTS } from "./looks";
import { Ingredient, Spice } from "./Symbols";

interface Props {
  character: Character;
  pack: Pack;
}

export function CharacterFace({ character, pack }: Props) {
  return (
    <CardFace
      className="ff-character"
      title={character.name}
      artwork={character}
      icon={character.icon}
      tint={character.cuisine ? cuisineLook(pack, character.cuisine).tint : TINTS.character}
      text={words.tastes(character).join(" ")}
      footer={
        <span className="ff-trait-row" style={vars({ ems: widthOfTraits(character) })}>
          <Traits character={character} pack={pack} />
        </span>
      }
    />
  );
}

/** In ems, roughly, so that a long row of them can be set smaller. */
function widthOfTraits({ allergies = [], ability, cuisine, bonus }: Character): number {
  const symbols = allergies.length + (ability ? 1 : 0);
  return 1.7 + 1.25 * symbols + (cuisine ? 2.1 : 0) + (bonus ? 1.6 + 0.6 * `${bonus}`.length : 0);
}

/** What a character can take, cannot eat and loves, in symbols. */
export function Traits({ character, pack }: Props) {
  const { spice, allergies = [], cuisine, bonus, bonus_for, ability } = character;
  return (
    <>
      <Spice level={spice} />
      {allergies.map((allergy) => (
        <span key={allergy} className="ff-trait ff-banned">
          <Ingredient name={allergy} />
        </span>
      ))}
      {ability && (
        <span className="ff-trait">
          <Icon emoji="✨" />
        </span>
      )}
      {cuisine && (
        <span className="ff-trait">
          <Icon emoji={cuisineLook(pack, cuisine).symbol} />
          {words.plus(1)}
        </span>
      )}
      {bonus > 0 && bonus_for && (
        <span className="ff-trait">
          {bonus_for === "every dish" ? <Icon emoji="🍽️" /> : <Ingredient name={bonus_for} />}
          {words.plus(bonus)}
        </span>
      )}
    </>
  );
}
