// Links, the editor and the workshop.

import assert from "node:assert/strict";

import { PANTRY, play, site } from "./play.js";

const clipboard = { permissions: ["clipboard-read", "clipboard-write"] };

async function toWorkshop(player) {
  await player.press("Workshop");
  await player.press("Leave");
  await player.sees("New level");
}

play("a friend's level is saved, and no draft of it is lost to Undo or Discard", {}, async (player) => {
  await player.visit(`#${PANTRY}`);
  await player.press("Menu");
  await player.press("Edit this level");
  await player.press("Solver");
  await player.sees(/^\d+, proven$/);
  await player.downloadBy("Save");
  await player.sees(/stays in the workshop/);
  await player.press("Workshop");
  await player.sees(/^Downloaded as/);
  await player.sees(/· par \d+$/);

  await player.press("Edit");
  await player.sees("Playtest");
  await player.page.keyboard.press("4");
  await player.drag(await player.cell(1, 2));
  await toWorkshop(player);
  await player.press("Continue");
  await player.sees("Playtest");
  await player.page.keyboard.press("z");
  await toWorkshop(player);

  await player.page.mouse.dblclick(...(await player.sees("Discard")).middle);
  await player.settle();
  await player.sees("The Pantry");
  assert.doesNotMatch(await player.page.getAttribute("#game", "data-outline"), /Discarded \(/);
});

play("the page owns up to a refused copy and to full storage", {}, async (player) => {
  await player.page.addInitScript(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("no", "NotAllowedError"));
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await player.visit(`#${PANTRY}`);
  await player.sees("The Pantry");
  await player.page.keyboard.press("Control+c");
  await player.sees(/^No link was copied/);
  await player.press("Menu");
  await player.press("Edit this level");
  await player.sees("Playtest");
  await player.page.keyboard.press("4");
  await player.drag(await player.cell(1, 2));
  await player.press("Workshop");
  await player.sees("Leave and lose your work?");
});

play("a link opens its level, which the editor solves, downloads and keeps", clipboard, async (player) => {
  await player.visit(`#${PANTRY}`);
  await player.sees("The Pantry");
  await player.screenshot("link");
  await player.page.keyboard.press("Control+c");
  await player.sees(/^Link copied/);
  const link = await player.page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.startsWith(`${site.url}#WF1-`), link);

  await player.press("Menu");
  await player.press("Main menu");
  await player.press("Workshop");
  assert.equal(player.page.url(), site.url);
  await player.press("New level");
  await player.sees("Playtest");
  await player.page.keyboard.press("Control+v");
  await player.sees("The Pantry");
  await player.press("Solver");
  await player.sees(/^\d+, proven$/);
  await player.screenshot("editor");
  const file = await player.downloadBy("Save");
  assert.equal(file.name, "the-pantry.ron");
  assert.match(file.bytes.toString(), /name: "The Pantry".*solution: \[/s);

  await player.page.evaluate(() => (location.hash = "WF1-damaged"));
  await player.sees(/^The link did not open: this share code is damaged/);
  await player.press("Menu");
  await player.press("Main menu");
  await player.press("Workshop");
  await player.sees("The Pantry");
  await player.screenshot("workshop");
});
