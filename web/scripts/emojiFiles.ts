import { mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { Plugin } from "vite";
import { emojiKey } from "../src/kit/text.ts";

interface IconSet {
  width: number;
  height: number;
  icons: Record<string, { body: string; width?: number; height?: number }>;
}

const SKIN_TONE = /1f3f[b-f]/;

/** Writes each emoji to icons/<code points>.svg, so that a page fetches only those it draws. */
export function emojiFiles(): Plugin {
  const load = createRequire(import.meta.url);
  return {
    name: "emoji-files",
    writeBundle({ dir = "." }) {
      const set: IconSet = load("@iconify-json/fluent-emoji-flat/icons.json");
      const names: Record<string, string> = load("@iconify-json/fluent-emoji-flat/chars.json");
      mkdirSync(join(dir, "icons"), { recursive: true });
      for (const [codePoints, name] of Object.entries(names)) {
        const emoji = String.fromCodePoint(
          ...codePoints.split("-").map((hex) => Number(`0x${hex}`)),
        );
        if (SKIN_TONE.test(codePoints) && emojiKey(emoji) !== codePoints) continue;
        const { body, width, height } = { ...set, ...set.icons[name] };
        const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">`;
        writeFileSync(join(dir, "icons", `${codePoints}.svg`), `${svg}${body}</svg>`);
      }
    },
  };
}
