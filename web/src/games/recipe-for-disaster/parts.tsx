import { SeatPlate } from "../../kit";
import type { GameParts, GameProps, Wire } from "../contract";

function Seats({ snapshot }: GameProps<Wire>) {
  return snapshot.seats.map((sitter, seat) => (
    <SeatPlate key={sitter.name} seat={seat} sitter={sitter} />
  ));
}

export default {
  Table: Seats,
  FinalCount: Seats,
  Recap: () => null,
  standings: () => [],
} satisfies GameParts<Wire>;
