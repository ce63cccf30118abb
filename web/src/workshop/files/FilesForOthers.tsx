import { zipSync } from "fflate";
import { useState } from "react";
import type { Pile } from "../../games/contract";
import { Button, TextField } from "../../kit";
import { saveFile } from "../../kit/saveFile";
import { useAsyncAction } from "../../shell/hooks/useAsyncAction";
import { words } from "../words";
import { type Files, printShopFiles, tabletopFiles } from "./archives";
import { type Draw, withCardImages } from "./cardImages";

const LONGEST_LOCATION = 300;

export function FilesForOthers({ title, piles }: { title: string; piles: Pile[] }) {
  const { busy, run } = useAsyncAction();
  const [drawn, setDrawn] = useState(0);
  const [location, setLocation] = useState("");
  const total = piles.reduce((sum, { cards }) => sum + cards.length + 1, 0);
  const download = (name: string, make: (draw: Draw) => Promise<Files>) =>
    run(async () => {
      setDrawn(0);
      const files = await withCardImages((draw) =>
        make((card, side) => draw(card, side).finally(() => setDrawn((count) => count + 1))),
      );
      save(name, files);
    });
  const forShop = () => download(words.shopZip(title), (draw) => printShopFiles(piles, draw));
  const forTabletop = () =>
    download(words.tabletopZip(title), (draw) => tabletopFiles(piles, draw, title, location));
  return (
    <section className="stack" aria-label={words.filesForOthers}>
      <h2>{words.filesForOthers}</h2>
      <Button isDisabled={busy} onPress={forShop}>
        {words.forShop}
      </Button>
      <p className="aside">{words.forShopHelp}</p>
      <TextField
        label={words.sheetsAt}
        value={location}
        onChange={setLocation}
        limit={LONGEST_LOCATION}
      />
      <Button isDisabled={busy || !location.trim()} onPress={forTabletop}>
        {words.forTabletop}
      </Button>
      <p className="aside">{words.forTabletopHelp}</p>
      {busy && <progress aria-label={words.drawing} value={drawn} max={total} />}
    </section>
  );
}

function save(name: string, files: Files): void {
  // PNG files are compressed already.
  const zip = zipSync(files, { level: 0 }) as Uint8Array<ArrayBuffer>;
  saveFile(name, new Blob([zip], { type: "application/zip" }));
}
