// What the page fetches, and what it says when it cannot run.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PANTRY, play, site } from "./play.js";
import { Player, openBrowser } from "./player.js";

const WARM_ROOM = "WF1-4309ZcPrObvfTp2j8HrDSgYGRtYURkdOBgZmZgYg4GAAAwBo6Lnn";

play("the whole font is fetched for a Korean name, and not before", {}, async (player) => {
  const fetched = [];
  player.page.on("requestfinished", (request) => request.url().includes(".otf") && fetched.push(request));
  await player.visit(`#${PANTRY}`);
  await player.sees("The Pantry");
  assert.equal(fetched.length, 0);

  let release;
  const held = new Promise((resolve) => (release = resolve));
  await player.page.route("**/*.otf.xz", (route) => held.then(() => route.continue()));
  await player.page.evaluate((code) => (location.hash = code), WARM_ROOM);
  const [x, y] = (await player.sees("따뜻한 방")).middle;
  const title = () => player.page.screenshot({ clip: { x: 0, y: y - 12, width: x, height: 24 } });
  const boxes = await title();
  release();
  await player.until("the letters", async () => !boxes.equals(await title()));
  assert.equal(fetched.length, 2);
  await player.screenshot("korean");
});

test("without WebGL2 the page says so, and does not download the game", async (t) => {
  const plain = await openBrowser("--disable-webgl2");
  t.after(() => plain.close());
  const player = await Player.arrive(plain, site);
  player.page.on("request", (request) => request.url().includes(".wasm") && player.faults.push(request.url()));
  await player.page.goto(site.url);
  await player.page.getByText("Warmfront needs WebGL2").waitFor();
  await player.screenshot("no-webgl2");
  assert.deepEqual(player.faults, []);
});

test("a download shows a bar, and one that fails says so", async (t) => {
  const browser = await openBrowser();
  t.after(() => browser.close());
  const player = await Player.arrive(browser, site);
  const { page } = player;
  const asked = new Promise((resolve) => page.route("**/*.wasm.xz", resolve));
  await page.goto(site.url);
  await page.getByRole("progressbar").waitFor();
  await player.screenshot("loading");
  await (await asked).fulfill({ status: 503 });
  await page.getByText("could not be loaded: the server answered 503").waitFor();
});
