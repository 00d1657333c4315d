// The page as an installed app.

import assert from "node:assert/strict";

import { play, site } from "./play.js";

const installable = { serviceWorkers: "allow" };

async function visitUntilStored(player) {
  await player.visit();
  await player.page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 100 });
}

play("after one visit the page can be installed, and plays with no network", installable, async (player, t) => {
  await visitUntilStored(player);
  const browser = await player.context.newCDPSession(player.page);
  const { errors, data } = await browser.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  // Every test has a private window, from which nothing is installed.
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);

  site.alter = () => null;
  t.after(() => (site.alter = undefined));
  await browser.send("Network.clearBrowserCache");
  await player.reopenTab();
  for (const { src } of JSON.parse(data).icons) {
    assert.ok(await player.page.evaluate(async (src) => (await fetch(src)).ok, src), src);
  }
  await player.press("Continue");
  await player.drag(await player.cell(2, 1));
  await player.press("Run");
  await player.sees(/^Won at tick/);
});

play("a new build takes over only once all of it has arrived", installable, async (player, t) => {
  await visitUntilStored(player);
  const { page } = player;
  const build = () => page.evaluate(async () => (await (await fetch("./")).text()).match(/build-\d+/)[0]);
  const old = await build();
  const update = () =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (!["activated", "redundant"].includes(installing.state)) {
        await new Promise((changed) => (installing.onstatechange = changed));
      }
      return installing.state;
    });
  /** Serves the same files as build 1, but for those that `isLate`. */
  const publish = (isLate) => {
    site.alter = async (name, read) => {
      const file = await read(name.replace("build-1/", `${old}/`));
      if (!["index.html", "offline.js"].includes(name)) return isLate(name) ? null : file;
      return isLate(name) ? file : file.toString().replaceAll(old, "build-1");
    };
  };
  t.after(() => (site.alter = undefined));

  for (const late of ["index.html", "warmfront.wasm.xz"]) {
    publish((name) => name.endsWith(late));
    assert.equal(await update(), "redundant", late);
    assert.equal(await build(), old, late);
  }
  publish(() => false);
  assert.equal(await update(), "activated");
  assert.equal(await build(), "build-1");
  assert.deepEqual(await page.evaluate(() => caches.keys()), [`warmfront ${site.url} build-1`]);
});
