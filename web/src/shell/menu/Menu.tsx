import { type ReactNode, useState } from "react";
import { Button, Icon, ReactionBar, Sheet, type Sitter, useStore } from "../../kit";
import { muted } from "../../kit/sound";
import { tipsOn, tipsSeen } from "../../kit/tips";
import { Toggle } from "../Controls";
import { CopyLink } from "../CopyLink";
import { Credits } from "../Credits";
import type { Passing } from "../frame/usePassing";
import { Invite, useInvitation } from "../lobby/Invite";
import { addressOf, go } from "../route";
import { SeatChoice } from "../SeatChoice";
import { useSitting } from "../sitting";
import { dropToken, privateLink, tokensFor } from "../wallet";
import { words as shellWords } from "../words";
import { Confirm } from "./Confirm";
import { HostControls } from "./HostControls";
import { words } from "./words";

interface Closable {
  onClose: () => void;
}

type Panel = (props: Closable) => ReactNode;

export function Menu({ passing, onClose }: Closable & { passing?: Passing }) {
  const { snapshot, hosting, screen, act } = useSitting();
  const [Open, setOpen] = useState<Panel | null>(null);
  if (Open) return <Open onClose={onClose} />;
  const { code, status, seat, settings } = snapshot;
  const playing = status === "playing";
  const opens = (panel: Panel) => () => setOpen(() => panel);
  const closing = (deed: () => void) => () => {
    deed();
    onClose();
  };
  const pause = closing(() => act("PATCH", "/settings", { paused: true }));
  return (
    <Sheet title={words.menu} onClose={onClose}>
      <div className="stack">
        {playing && !screen && (
          <ReactionBar onReact={(emoji) => closing(() => act("POST", "/reactions", { emoji }))()} />
        )}
        <div className="tiles">
          {hosting && playing && !settings.paused && (
            <Tile icon="☕" label={words.pause} onPress={pause} />
          )}
          {hosting && <Tile icon="👑" label={words.hostControls} onPress={opens(HostControls)} />}
          {passing?.others.length ? (
            <Tile
              icon="📲"
              label={words.pass}
              onPress={opens(() => <PassTo passing={passing} onClose={onClose} />)}
            />
          ) : null}
          {playing && <Tile icon="💌" label={words.invite} onPress={opens(InviteSheet)} />}
          {!screen && (
            <a
              className="button tile"
              href={addressOf({ code, screen: true })}
              target="_blank"
              rel="noreferrer"
            >
              <Icon emoji="📺" />
              {words.sharedScreen}
            </a>
          )}
          {seat !== null && <Tile icon="💻" label={words.moveSeat} onPress={opens(MoveSeat)} />}
          {seat !== null && status !== "over" && (
            <Tile icon="🚪" label={words.leave} onPress={opens(Leave)} />
          )}
          <Tile icon="🏠" label={words.allGames} onPress={() => go({})} />
          <Tile icon="💐" label={shellWords.credits} onPress={opens(Credits)} />
        </div>
        <Preferences />
      </div>
    </Sheet>
  );
}

function Tile({ icon, label, onPress }: { icon: string; label: string; onPress: () => void }) {
  return (
    <Button className="tile" icon={icon} onPress={onPress}>
      {label}
    </Button>
  );
}

function Preferences() {
  const showTips = (on: boolean) => {
    tipsOn.set(on);
    tipsSeen.set([]);
  };
  return (
    <div>
      <Toggle label={words.sound} on={!useStore(muted)} onChange={(on) => muted.set(!on)} />
      <Toggle label={words.tips} help={words.tipsHelp} on={useStore(tipsOn)} onChange={showTips} />
    </div>
  );
}

function PassTo({ passing, onClose }: Closable & { passing: Passing }) {
  const { seats } = useSitting().snapshot;
  const pass = (seat: number) => {
    passing.offer(seat);
    onClose();
  };
  return (
    <Sheet title={words.pass} onClose={onClose}>
      <div className="tiles">
        {passing.others.map((seat) => (
          <SeatChoice
            key={seat}
            seat={seat}
            sitter={seats[seat] as Sitter}
            onPress={() => pass(seat)}
          />
        ))}
      </div>
    </Sheet>
  );
}

function InviteSheet({ onClose }: Closable) {
  return (
    <Sheet title={words.invite} onClose={onClose}>
      <Invite />
    </Sheet>
  );
}

function MoveSeat({ onClose }: Closable) {
  const { code, token } = useSitting().line;
  const invitation = useInvitation();
  const tokens = [...new Set([token as string, ...tokensFor(code)])];
  return (
    <Sheet title={words.moveSeat} onClose={onClose}>
      <div className="stack">
        <p>{words.moveSeatHelp}</p>
        {invitation && (
          <CopyLink label={words.privateLink} link={privateLink(invitation.link, tokens)} />
        )}
      </div>
    </Sheet>
  );
}

function Leave({ onClose }: Closable) {
  const { snapshot, line, mine } = useSitting();
  const leave = async () => {
    line.leaving = true;
    await line.fetch("DELETE", `/seats/${snapshot.seat}`);
    dropToken(line.code, line.token as string);
    if (mine.length > 1) onClose();
    else go({});
  };
  return (
    <Confirm title={words.leave} onClose={onClose} onConfirm={leave}>
      {snapshot.status === "lobby" ? words.leaveLobbyHelp : words.leaveHelp}
    </Confirm>
  );
}
