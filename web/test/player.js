// A player in Chromium, who reads the screen from the outline in src/game/shared/outline.rs and
// answers with real mouse, touch and key events.

import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "playwright-core";

/** Software rendering on a busy machine takes seconds over a frame. */
const PATIENCE = 120_000;

export function openBrowser(...args) {
  const folders = process.env.PATH.split(delimiter);
  const candidates = ["google-chrome", "chromium", "chromium-browser"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM ?? candidates.find(existsSync);
  if (!executablePath) throw new Error("there is no Chromium on PATH: set CHROMIUM to one");
  return chromium.launch({
    executablePath,
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", ...args],
  });
}

export class Player {
  static UPRIGHT = { hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } };
  static ON_ITS_SIDE = { ...Player.UPRIGHT, viewport: { width: 844, height: 390 } };

  /** Errors in the page, failed requests, and requests for anything outside the site. */
  faults = [];

  /** Unless `moves`, the player has reduced motion, since every frame is slow to draw in software. */
  static async arrive(browser, site, { moves, ...options } = {}) {
    const player = new Player();
    const viewport = { width: 960, height: 660 };
    // A service worker would hide the page's requests from a test.
    const context = await browser.newContext({ viewport, serviceWorkers: "block", ...options });
    context.setDefaultTimeout(PATIENCE);
    const calm = () => (localStorage["warmfront/settings.ron"] ??= "(version: 1, data: (reduced_motion: true))");
    if (!moves) await context.addInitScript(calm);
    Object.assign(player, { context, site, touches: options.hasTouch });
    await player.openTab();
    return player;
  }

  async openTab() {
    const page = (this.page = await this.context.newPage());
    await page.addInitScript(() =>
      addEventListener("DOMContentLoaded", () => (document.querySelector("#game").dataset.outline = "")),
    );
    page.on("pageerror", (error) => this.faults.push(error.message));
    // The engine logs its errors as plain lines.
    const isError = (line) => line.type() === "error" || line.text().startsWith("%cERROR");
    page.on("console", (line) => isError(line) && this.faults.push(line.text()));
    page.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(this.site.url) && !/^(blob|data):/.test(url)) this.faults.push(`asked for ${url}`);
    });
  }

  /** Closes the tab with no warning to the page, and visits the game in a new one. */
  async reopenTab() {
    await this.page.close();
    await this.openTab();
    await this.visit();
  }

  async visit(fragment = "") {
    await this.page.goto(this.site.url + fragment);
    await this.page.locator("#curtain").waitFor({ state: "hidden" });
  }

  async reload() {
    await this.page.reload();
    await this.page.locator("#curtain").waitFor({ state: "hidden" });
  }

  /** Waits for an outline of which `find` makes something, and gives that. */
  async until(what, find) {
    let outline;
    for (const end = Date.now() + PATIENCE; Date.now() < end && !this.faults.length; await sleep(100)) {
      const json = await this.page.getAttribute("#game:has(+ #curtain[hidden])", "data-outline");
      outline = json ? JSON.parse(json) : undefined;
      const found = outline?.idle && (await find(outline));
      if (found) return found;
    }
    const screen = outline?.labels.map(({ text }) => text) ?? [];
    throw new Error([`waited in vain for ${what}`, ...this.faults, "on:", ...screen].join("\n"));
  }

  /** The frontmost label that is `words`, or that matches them if they are a pattern. */
  sees(words) {
    const says = ({ text }) => (words instanceof RegExp ? words.test(text) : text === words);
    return this.until(words, ({ labels }) => labels.findLast(says));
  }

  /** The middle of a cell, counted from 1 as in a level file. */
  cell(row, col) {
    return this.until("a board", (board) => {
      const along = (axis) => board.origin[axis] + (row - 0.5) * board.row[axis] + (col - 0.5) * board.col[axis];
      return Math.hypot(...board.row) > 0 && [along(0), along(1)];
    });
  }

  async press(words) {
    await this.drag((await this.sees(words)).middle);
  }

  async downloadBy(button) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }

  /** Goes down at the first point of the canvas, through the rest, and up. */
  async drag(...points) {
    const corner = await this.page.locator("#game").boundingBox();
    const [[x, y], ...rest] = points.map(([x, y]) => [corner.x + x, corner.y + y]);
    if (this.touches) {
      const screen = await this.page.context().newCDPSession(this.page);
      const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
      await touch("touchStart", { x, y });
      for (const [x, y] of rest) await touch("touchMove", { x, y });
      await touch("touchEnd");
    } else {
      await this.page.mouse.move(x, y);
      await this.page.mouse.down();
      for (const point of rest) await this.page.mouse.move(...point);
      await this.page.mouse.up();
    }
    await this.settle();
  }

  /** Waits until the game has taken what was just done, and has laid out its answer. */
  async settle() {
    const frame = () => this.page.evaluate(() => new Promise(requestAnimationFrame));
    await frame();
    await frame();
    await this.until("the game to catch up", () => true);
    await frame();
  }

  async screenshot(name) {
    const folder = process.env.SCREENSHOTS;
    if (folder) await this.page.screenshot({ path: join(folder, `${name}.png`) });
  }
}
