import { useEffect, useEffectEvent, useState } from "react";
import { anchor, Button, Icon, playSound, remembered, useStore } from "../../../kit";
import type { Prompt } from "../../contract";
import { OrderStrip } from "../OrderStrip";
import { pickOf } from "../offers";
import { useSetting, useTable } from "../setting";
import { words } from "../words";
import { Heap } from "./Heap";
import { HeapList } from "./HeapList";
import { dig, type Lying, tip } from "./jumble";
import { Sand } from "./Sand";

export const listForm = remembered("kitchen.dive-list", false);

export function Dive({ prompt, cards }: { prompt: Prompt; cards: readonly string[] }) {
  const { play, ready, clock } = useTable();
  const asList = useStore(listForm);
  const [heap, setHeap] = useState(() => tip(cards, Math.random));
  const [heldId, setHeldId] = useState<number>();
  const onScreen = useEffectEvent(() => ready(prompt.id));
  useEffect(() => onScreen(), []);
  const takeable = (pickOf(prompt, "take", "card").among ?? []).map(String);
  const held = heap.find(({ id }) => id === heldId);
  const take = (card: string) => play({ kind: "take", card });
  const touch = (card: Lying) => {
    if (card === held) return take(card.name);
    playSound("tap");
    if (takeable.includes(card.name)) return setHeldId(card.id);
    setHeap(heap.with(card.id, { ...card, faceDown: false }));
  };
  const grab = () => {
    const inReach = heap.filter(({ name }) => takeable.includes(name));
    const card = held ?? inReach[Math.floor(Math.random() * inReach.length)];
    if (card) take(card.name);
  };
  const turnOver = () => {
    playSound("rattle");
    setHeap(dig(heap, Math.random));
  };
  return (
    <section className="rfd-dive" aria-label={words.dive.title}>
      <OrderStrip />
      <div className="rfd-dive-timer">{clock && <Sand clock={clock} />}</div>
      <div className="rfd-bin" ref={anchor("dumpster")}>
        {asList ? (
          <HeapList cards={takeable} onTake={take} />
        ) : (
          <Heap heap={heap} held={held} takeable={takeable} onShove={setHeap} onTouch={touch} />
        )}
      </div>
      <p className="rfd-dive-how">{asList ? words.dive.howList : words.dive.how}</p>
      <div className="rfd-dive-buttons">
        <Button onPress={() => listForm.set(!asList)}>
          {asList ? words.dive.asHeap : words.dive.list}
        </Button>
        {!asList && <Button onPress={turnOver}>{words.dive.dig}</Button>}
        <Button onPress={() => play({ kind: "close_lid" })}>{words.dive.closeLid}</Button>
        <Button tone="go" isDisabled={takeable.length === 0} onPress={grab}>
          {held && !held.faceDown ? words.dive.take(held.name) : words.dive.grabBlind}
        </Button>
      </div>
    </section>
  );
}

/** Fetches every ingredient's picture while the player is still making up their mind to dive. */
export function IconsAhead() {
  const { deck } = useSetting();
  return (
    <span hidden>
      {[...deck.ingredients.values()].map(({ name, icon }) => (
        <Icon key={name} emoji={icon} />
      ))}
    </span>
  );
}
