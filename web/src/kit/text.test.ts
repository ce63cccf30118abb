import { expect, test } from "vitest";
import { clip, emojiKey } from "./text";

test("text is limited in code points, not UTF-16 units", () => {
  expect(clip("🍅🍅🍅", 3)).toBe("🍅🍅🍅");
  expect(clip("🍅🍅🍅", 2)).toBe("🍅🍅");
});

test("text is never cut inside a character made of several code points", () => {
  expect(clip("ab👩‍🍳", 4)).toBe("ab");
  expect(clip("cafe\u0301", 4)).toBe("caf");
});

test.each([
  ["🌶️", "1f336"],
  ["👩🏽‍🍳", "1f469-200d-1f373"],
  ["👧🏾", "1f467-1f3fe"],
  ["#️⃣", "0023-20e3"],
])("%s is drawn from the file %s", (emoji, key) => {
  expect(emojiKey(emoji)).toBe(key);
});
