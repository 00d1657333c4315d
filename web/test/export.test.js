// A pack that `warmfront export` wrote, and files that are given to the page.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

import { play } from "./play.js";
import { FOLDER, serveSite } from "./site.js";

const PROGRAM = process.env.WARMFRONT ?? fileURLToPath(new URL("../../target/release/warmfront", import.meta.url));
const NAME = `따뜻한 방 </script><!-- "&"`;
const LEVELS = ["Hall", "</script>", "다락방"];

const scratch = mkdtempSync(join(tmpdir(), "warmfront-"));
after(() => rmSync(scratch, { recursive: true }));

/** A folder of three levels, each won by a heater on the first cell of its middle row. */
function pack(folder, name) {
  const root = join(scratch, folder);
  mkdirSync(root);
  writeFileSync(join(root, "chapter.txt"), `${name}\r\nShort\u2028days.`);
  const map = String.raw`+-+-+-+-+\n|. . . .|\n|. . A .|\n|. . . .|\n+-+-+-+-+`;
  LEVELS.forEach((name, index) => {
    const terms = `heaters: [5], deadline: ${30 + index}, goals: {'A': (min: 8)}`;
    const solution = "solution: [(row: 2, col: 1, facing: Right)]";
    writeFileSync(join(root, `${index + 9}-room.ron`), `(name: "${name}", ${terms}, map: "${map}", ${solution})`);
  });
  return root;
}

function exported(root, out) {
  execFileSync(PROGRAM, ["export", root, "--player", FOLDER, "-o", join(scratch, out)]);
  return join(scratch, out);
}

async function win(player, title) {
  await player.sees(title);
  await player.drag(await player.cell(2, 1), await player.cell(2, 2));
  await player.press("Run");
  await player.sees(/^Won at tick/);
}

play("one exported file is finished from the disk, keeps its stars, and shares none", { offline: true }, async (player) => {
  const visit = (file) => ((player.site = { url: pathToFileURL(file).href }), player.visit());
  await visit(exported(pack("winter", NAME), "winter.html"));
  await player.sees(NAME);
  await player.sees("0 / 9");
  assert.equal(await player.page.title(), NAME);
  assert.equal(await player.page.locator("h1").textContent(), NAME);
  await player.screenshot("exported-title");
  await player.press("Play");
  for (const [index, name] of LEVELS.entries()) {
    await win(player, `${index + 1}  ${name}`);
    await player.page.keyboard.press("n");
  }
  await player.sees("Every room is warm");
  await player.screenshot("exported-ending");

  await player.reload();
  await player.sees("9 / 9");
  await player.press("Levels");
  await player.sees("다락방");
  await player.screenshot("exported-map");

  await visit(exported(pack("summer", "Summer"), "summer.html"));
  await player.sees("Summer");
  await player.sees("0 / 9");
});

play("an exported folder plays from a host", {}, async (player, t) => {
  player.site = await serveSite(exported(pack("spring", "Spring"), "public"));
  t.after(player.site.close);
  await player.visit();
  await player.sees("Spring");
  await player.press("Play");
  await win(player, "1  Hall");
});

play("files and folders open by a picker and by a drop, and stay in the workshop", {}, async (player) => {
  const [autumn, frost] = [pack("autumn", "Autumn"), pack("frost", "Frost")];
  const pick = async (button, files) => {
    const [picker] = await Promise.all([player.page.waitForEvent("filechooser"), player.press(button)]);
    await picker.setFiles(files);
  };
  const drop = async (...files) => {
    const screen = await player.context.newCDPSession(player.page);
    const data = { items: [], files, dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) await screen.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  };
  await player.visit();
  await drop(frost);
  await player.sees("3 LEVELS");
  await player.sees("Frost");
  assert.match(player.page.url(), /#WFP1-/);
  await player.page.keyboard.press("Escape");
  await pick("Open a folder", autumn);
  await player.sees("Autumn");
  await player.sees("3 LEVELS");
  await player.page.keyboard.press("Escape");
  await pick("Open files", ["10-room.ron", "9-room.ron"].map((name) => join(autumn, name)));
  await player.sees("1  Hall");
  await player.sees("2 LEVELS");
  await drop(join(frost, "chapter.txt"));
  await player.sees(/^Nothing was opened/);
  await drop(join(frost, "9-room.ron"));
  await player.sees("Run");

  await player.reload();
  await player.press("Menu");
  await player.press("Main menu");
  await player.press("Workshop");
  for (const name of ["Hall", "Opened files", "Autumn", "Frost"]) await player.sees(name);
  await player.screenshot("opened");
});
