import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, before, test } from "node:test";

import { Player, openBrowser } from "./player.js";
import { serveSite } from "./site.js";

/** The pantry of docs/level-format.md. */
const PANTRY =
  "WF1-DcqhDsIwFEDR2z66EBQChXpyim8ABw5Bgh6k0CasS8ojBNdPZ-aos7qkqOehWP3116GOepss6SPW8tZvtjR9TMf4slyeanPN97jDB-n9YeO2nHAdi47GHmEJa6A1CHAE551IkFn-HphryA";
const WARM_ROOM = "WF1-4309ZcPrObvfTp2j8HrDSgYGRtYURkdOBgZmZgYg4GAAAwBo6Lnn";

let site;
before(async () => (site = await serveSite()));
after(() => site?.close());

/** A test in which a new player meets no fault. */
function play(name, options, steps) {
  test(name, async (t) => {
    // Emulation alone leaves a canvas at one pixel to a CSS pixel, as no real screen does.
    const browser = await openBrowser(`--force-device-scale-factor=${options.deviceScaleFactor ?? 1}`);
    t.after(() => browser.close());
    const player = await Player.arrive(browser, site, options);
    await steps(player);
    assert.deepEqual(player.faults, []);
  });
}

async function downloadBy(player, button) {
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.press(button)]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

/** Has the page keep the loudest sample that it is asked to play. */
function listen() {
  window.loudest = 0;
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...when) {
    window.loudest = Math.max(window.loudest, ...this.buffer.getChannelData(0));
    start.apply(this, when);
  };
}

play("clicks win the first level, with sound and a GIF, and a reload finds the stars", {}, async (player) => {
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

  const gif = await downloadBy(player, "GIF");
  assert.equal(gif.name, "first-light.gif");
  assert.equal(gif.bytes.toString("latin1", 0, 6), "GIF89a");

  await player.reload();
  await player.sees("Continue");
  await player.sees(/^3 \/ \d+$/);
  await player.screenshot("title");
});

const phone = { hasTouch: true, isMobile: true, viewport: { width: 740, height: 400 }, deviceScaleFactor: 1.5 };

play("a finger places, aims and runs", phone, async (player) => {
  await player.visit();
  assert.equal(await player.page.getAttribute("#game", "width"), `${740 * 1.5}`);
  await player.sees(/First Light$/);
  await player.drag(await player.cell(2, 1));
  await player.press("Run");
  await player.press("Next");
  // This level is lost unless the heater is turned to face down.
  await player.sees(/About Face$/);
  await player.drag(await player.cell(2, 3), await player.cell(3, 3), await player.cell(4, 3));
  await player.press("Run");
  await player.sees(/^Won at tick/);
  await player.screenshot("touch");
});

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
  await downloadBy(player, "Save");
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

play("a panel scrolls by the wheel and by a drag", { viewport: { width: 850, height: 480 } }, async (player) => {
  await player.visit();
  await player.press("Menu");
  await player.press("Settings");
  // At the usual scale the whole list fits.
  await player.press("+");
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
  const file = await downloadBy(player, "Save");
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
