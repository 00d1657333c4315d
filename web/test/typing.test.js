// Text, from a keyboard, an input method or a phone's screen.

import assert from "node:assert/strict";

import { PANTRY, play } from "./play.js";
import { Player } from "./player.js";

const clipboard = { permissions: ["clipboard-read", "clipboard-write"] };

play("on a Mac Cmd does what Ctrl does, and a field takes composed and pasted text", clipboard, async (player) => {
  const { page } = player;
  await page.addInitScript(() => Object.defineProperty(navigator, "platform", { value: "MacIntel" }));
  await player.visit(`#${PANTRY}.`);
  await player.sees("The Pantry");
  await page.keyboard.press("Meta+c");
  await player.sees(/^Link copied/);
  await player.press("Menu");
  await player.press("Edit this level");
  await player.press("Level");
  await player.press("The Pantry");
  await page.keyboard.press("Meta+a");
  await page.keyboard.type("Caf");
  const keyboard = await page.context().newCDPSession(page);
  await keyboard.send("Input.imeSetComposition", { text: "´", selectionStart: 1, selectionEnd: 1 });
  await keyboard.send("Input.insertText", { text: "é" });
  await page.evaluate(() => navigator.clipboard.writeText("s au\nlait"));
  await page.keyboard.press("Shift+Space");
  await page.keyboard.press("Shift+Backspace");
  // The browser under test runs on Linux, and pastes on that system's chord.
  await page.keyboard.press("Control+v");
  await page.keyboard.press("Enter");
  await player.sees("Cafés au lait");
});

/** Has the page note whether its field got the focus inside a touch, as a phone requires. */
function watchFocus() {
  let isInTouch = false;
  addEventListener("touchend", () => (isInTouch = true), true);
  addEventListener("touchend", () => (isInTouch = false));
  addEventListener("focusin", ({ target }) => isInTouch && (window.raised = target.inputMode));
}

play("a tap raises the on-screen keyboard, which types, corrects and deletes", Player.UPRIGHT, async (player) => {
  const { page } = player;
  await page.addInitScript(watchFocus);
  await player.visit(`#${PANTRY}`);
  await player.press("Menu");
  await player.press("Edit this level");
  await player.press("Details");
  await player.press("Level");
  const [, y] = (await player.sees("The Pantry")).middle;
  await player.press("The Pantry");
  assert.equal(await page.evaluate("window.raised"), "text");
  await page.locator("#game[data-typing]").waitFor();

  // No keyboard is drawn here, so the room that one takes is made up.
  const left = Math.round(y - 100);
  await page.evaluate((height) => {
    Object.defineProperty(visualViewport, "height", { value: height, configurable: true });
    visualViewport.dispatchEvent(new Event("resize"));
  }, left);
  const lift = async () => -(await page.locator("#game").boundingBox()).y;
  assert.ok(y - (await lift()) < left);

  // Android names no keys. It composes each word, and deletes by editing the element.
  const keyboard = await page.context().newCDPSession(page);
  const compose = (text) =>
    keyboard.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  for (const _ of "The Pantry") await page.evaluate(() => document.execCommand("delete"));
  for (const word of ["L", "Lr", "Lrader"]) await compose(word);
  await keyboard.send("Input.insertText", { text: "Larder " });
  await keyboard.send("Input.insertText", { text: "Enter" });
  await page.evaluate(() => document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" })));
  await page.locator("#game:not([data-typing])").waitFor();
  await player.sees("Larder Enter");
  assert.equal(await page.evaluate(() => document.activeElement.id), "game");
  assert.equal(Math.abs(await lift()), 0);
  await player.screenshot("typed");
});
