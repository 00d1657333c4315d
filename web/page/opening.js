// Reads level files and packs that are dropped on the page or picked, for
// src/game/platform/browser/opening.rs. The game judges what is in them.

/** A byte past the game's limit, so that it refuses a larger file for itself. */
const MOST_OF_A_FILE = (4 << 20) + 1;
/** A pack's most levels, each with a heading, and one too many. */
const MOST_FILES = 2002;
const MOST_BYTES = 64 << 20;

let arrived;

/** `take` gets a list of paths with their bytes, or else the reason why there is none. */
window.whenFilesOpen = (take) => void (arrived = take);

/** Within a folder only these belong to the pack. */
const isHidden = (path) => path.includes("/.");
const belongs = (path) => !path.includes("/") || (!isHidden(path) && /(\.ron|\/chapter\.txt)$/i.test(path));

async function open(found) {
  const files = [];
  let total = 0;
  try {
    for await (const [path, file] of found) {
      if (!belongs(path)) continue;
      const bytes = await file.slice(0, MOST_OF_A_FILE).arrayBuffer();
      total += bytes.byteLength;
      if (total > MOST_BYTES) throw new Error("these files are more than a page can hold");
      if (files.push([path, bytes]) === MOST_FILES) break;
    }
  } catch (error) {
    return arrived?.(error.message.replace(/\.$/, ""));
  }
  arrived?.(files);
}

const promised = (entry, method) => new Promise((resolve, reject) => entry[method](resolve, reject));

async function* filesUnder(entries) {
  for (const entry of entries) {
    const path = entry.fullPath.slice(1);
    if (entry.isFile && belongs(path)) yield [path, await promised(entry, "file")];
    if (!entry.isDirectory || isHidden(path)) continue;
    // A folder is listed a batch at a time.
    const reader = entry.createReader();
    for (let batch; (batch = await promised(reader, "readEntries")).length; ) yield* filesUnder(batch);
  }
}

const withPaths = (files) => [...files].map((file) => [file.webkitRelativePath || file.name, file]);

window.pickFiles = (isFolder) => {
  document.querySelector("#picker")?.remove();
  const picker = document.createElement("input");
  Object.assign(picker, { id: "picker", type: "file", hidden: true, multiple: true, webkitdirectory: isFolder });
  picker.addEventListener("change", () => open(withPaths(picker.files)));
  document.body.append(picker);
  picker.click();
};

const hasFiles = ({ dataTransfer }) => dataTransfer.types.includes("Files");

// Left to itself, a browser would show the file in place of the game.
addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
addEventListener("drop", (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  const { items, files } = event.dataTransfer;
  const entries = [...items].map((item) => item.webkitGetAsEntry()).filter(Boolean);
  open(entries.some((entry) => entry.isDirectory) ? filesUnder(entries) : withPaths(files));
});
