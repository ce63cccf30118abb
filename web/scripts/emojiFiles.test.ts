import names from "@iconify-json/fluent-emoji-flat/chars.json";
import { expect, test } from "vitest";
import { emojiKey } from "../src/kit/text.ts";

const sources = import.meta.glob<string>(["../src/**/*.{ts,tsx}", "!**/*.test.*", "!**/*.d.ts"], {
  query: "?raw",
  import: "default",
  eager: true,
});
const QUOTED_EMOJI = /(?<=")\p{Extended_Pictographic}[^"\w\s]*(?=")/gu;

test("the icon set has every emoji that the page draws", () => {
  const drawn = Object.values(sources).flatMap((source) => source.match(QUOTED_EMOJI) ?? []);
  expect(drawn).toContain("🍲");
  expect(drawn.filter((emoji) => !(emojiKey(emoji) in names))).toEqual([]);
});
