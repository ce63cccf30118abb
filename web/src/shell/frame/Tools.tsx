import "./bar.css";
import { useState } from "react";
import { Button, useStore } from "../../kit";
import { awake, muted } from "../../kit/sound";
import { Menu } from "../menu/Menu";
import { useSitting } from "../sitting";
import { Rules } from "./Rules";
import type { Passing } from "./usePassing";
import { words } from "./words";

interface ToolProps {
  icon: string;
  label: string;
  className?: string;
  onPress: () => void;
}

/** A button in the top bar. Its label shows where there is room. */
export function Tool({ icon, label, className = "", onPress }: ToolProps) {
  return (
    <Button tone="quiet" className={`tool ${className}`} icon={icon} onPress={onPress}>
      <span className="tool-label">{label}</span>
    </Button>
  );
}

/** The end of every top bar. */
export function Tools({ passing }: { passing?: Passing }) {
  const [open, setOpen] = useState<"rules" | "menu" | null>(null);
  const quiet = useStore(muted);
  const asleep = !useStore(awake) && !quiet;
  const { screen } = useSitting();
  const close = () => setOpen(null);
  return (
    <>
      {screen && asleep && <span className="pill bar-wake">{words.tapForSound}</span>}
      <Tool icon="📖" label={words.rules} onPress={() => setOpen("rules")} />
      <Tool
        icon={quiet ? "🔇" : "🔊"}
        label={quiet ? words.unmute : words.mute}
        className="tool-spare"
        onPress={() => muted.set(!quiet)}
      />
      <Tool icon="🍔" label={words.menu} onPress={() => setOpen("menu")} />
      {open === "rules" && <Rules onClose={close} />}
      {open === "menu" && <Menu passing={passing} onClose={close} />}
    </>
  );
}
