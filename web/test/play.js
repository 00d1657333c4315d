// What every test file stands on: the served site, and a test with a player in it.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { Player, openBrowser } from "./player.js";
import { serveSite } from "./site.js";

/** The pantry of docs/level-format.md. */
export const PANTRY =
  "WF1-DcqhDsIwFEDR2z66EBQChXpyim8ABw5Bgh6k0CasS8ojBNdPZ-aos7qkqOehWP3116GOepss6SPW8tZvtjR9TMf4slyeanPN97jDB-n9YeO2nHAdi47GHmEJa6A1CHAE551IkFn-HphryA";

export const site = await serveSite();
after(() => site.close());

/** A test in which a new player meets no fault. */
export function play(name, options, steps) {
  test(name, async (t) => {
    // Emulation alone leaves a canvas at one pixel to a CSS pixel, as no real screen does.
    const browser = await openBrowser(`--force-device-scale-factor=${options.deviceScaleFactor ?? 1}`);
    t.after(() => browser.close());
    const player = await Player.arrive(browser, site, options);
    await steps(player, t);
    assert.deepEqual(player.faults, []);
  });
}
