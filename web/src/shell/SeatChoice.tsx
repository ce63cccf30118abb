import { Avatar, Button, Name, type Sitter } from "../kit";

interface Props {
  seat: number;
  sitter: Sitter;
  note?: string | false;
  on?: boolean;
  onPress: () => void;
}

/** A player as a button in a sheet. A SeatPlate would draw the table's flying cards to itself. */
export function SeatChoice({ seat, sitter, note, on, onPress }: Props) {
  return (
    <Button className="tile" tone={on ? "go" : "plain"} aria-pressed={on} onPress={onPress}>
      <Avatar face={sitter.face} seat={seat} />
      <span className="setting-words">
        <Name>{sitter.name}</Name>
        {note && <small>{note}</small>}
      </span>
    </Button>
  );
}
