// The game on a phone, by touch alone.

import assert from "node:assert/strict";

import { play } from "./play.js";
import { Player } from "./player.js";

async function winTwoLevels(player) {
  await player.sees(/First Light$/);
  await player.sees(/^(Tap|Touch)/);
  await player.drag(await player.cell(2, 1));
  await player.press("Run");
  await player.press("Next");
  // This level is lost unless the heater is turned to face down.
  await player.sees(/About Face$/);
  await player.drag(await player.cell(2, 3), await player.cell(3, 3), await player.cell(4, 3));
  await player.press("Run");
  await player.sees(/^Won at tick/);
}

play("held upright, a finger wins two levels and finds them lit on the map", Player.UPRIGHT, async (player) => {
  await player.visit();
  await winTwoLevels(player);
  await player.screenshot("upright");
  await player.press("Menu");
  await player.press("Levels");
  await player.sees(/^6 \/ \d+$/);
  await player.screenshot("upright-map");
  await player.drag([300, 400], [250, 400], [150, 400]);
  await player.sees("CHAPTER 2");
});

play("on its side, a finger wins two levels", Player.ON_ITS_SIDE, async (player) => {
  await player.visit();
  await winTwoLevels(player);
  await player.screenshot("on-its-side");
});

const dense = { ...Player.UPRIGHT, deviceScaleFactor: 3 };

play("the game has every pixel of the screen's safe area, and no more", dense, async (player) => {
  const screen = await player.context.newCDPSession(player.page);
  await screen.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 47, bottom: 34 } });
  await player.visit();
  const game = player.page.locator("#game");
  assert.deepEqual(await game.boundingBox(), { x: 0, y: 47, width: 390, height: 763 });
  assert.deepEqual(await game.evaluate(({ width, height }) => [width, height]), [3 * 390, 3 * 763]);
  await player.press("Menu");
  await player.sees("Paused");
  await player.screenshot("safe-area");
});
