// Playing with a mouse, and what is kept of it.

import assert from "node:assert/strict";

import { play } from "./play.js";

/** Has the page keep the loudest sample that it is asked to play. */
function listen() {
  window.loudest = 0;
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...when) {
    window.loudest = Math.max(window.loudest, ...this.buffer.getChannelData(0));
    start.apply(this, when);
  };
}

play("clicks win the first level, with sound and a GIF, and a reload finds the stars", { moves: true }, async (player) => {
  await player.page.addInitScript(listen);
  await player.visit();
  await player.sees(/First Light$/);
  assert.equal(await player.page.evaluate("loudest"), 0);
  await player.drag(await player.cell(2, 1));
  await player.page.waitForFunction(() => window.loudest > 0.01, null, { polling: 100 });
  await player.screenshot("placed");
  await player.press("Run");
  await player.sees(/^Won at tick/);
  await player.screenshot("won");

  await player.sees(/^Wins: /);
  const gif = await player.downloadBy("GIF");
  assert.equal(gif.name, "first-light.gif");
  assert.equal(gif.bytes.toString("latin1", 0, 6), "GIF89a");

  await player.reload();
  await player.sees("Continue");
  await player.sees(/^3 \/ \d+$/);
  await player.screenshot("title");
});

play("a panel scrolls by the wheel and by a drag", { viewport: { width: 850, height: 480 } }, async (player) => {
  await player.visit();
  await player.press("Menu");
  await player.press("Settings");
  await player.press("Keys");
  const [x, y] = (await player.sees("Undo")).middle;
  const height = async () => (await player.sees("Undo")).middle[1];
  await player.page.mouse.move(x, y);
  await player.page.mouse.wheel(0, 30);
  await player.settle();
  const scrolled = await height();
  assert.ok(scrolled < y - 10, `${scrolled} from ${y}`);
  await player.screenshot("scrolled");
  await player.drag([x, y], [x, y + 20], [x, y + 60]);
  assert.equal(await height(), y);
});

play("a tab that is closed in the frame of a move has saved it", {}, async (player) => {
  await player.visit();
  await player.sees(/First Light$/);
  const [x, y] = await player.cell(2, 1);
  // Once the game has taken the click, it gets no further frame.
  await player.page.evaluate(() => {
    const game = document.querySelector("#game");
    new MutationObserver(() => {
      if (!game.dataset.outline.includes("×0")) return;
      window.requestAnimationFrame = () => 0;
      window.frozen = true;
    }).observe(game, { attributes: true });
  });
  await player.page.mouse.click(x, y);
  await player.page.waitForFunction(() => window.frozen, null, { polling: 100 });
  await player.reopenTab();
  await player.press("Continue");
  await player.press("Run");
  await player.sees(/^Won at tick/);
});
