// Downloads and starts the game, or says why it cannot.

const TOO_OLD = "Warmfront needs WebAssembly with SIMD, in a browser from 2023 or later.";

const canvas = document.querySelector("#game");
const curtain = document.querySelector("#curtain");
const bar = curtain.querySelector("progress");
const words = curtain.querySelector("p");

function giveUp(reason) {
  bar.hidden = true;
  words.textContent = reason;
  curtain.hidden = false;
}

function hasWebGl2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(context);
}

/** A game that was exported as one file holds its other files as `data:` addresses. */
const held = (name) => document.querySelector(`script[data-file="${name}"]`)?.textContent;
const built = (name) => held(name) ?? new URL(name, import.meta.url).href;

/** Large files are stored packed with xz, so that they are a small download from any host. */
async function download(url, type, onBytes) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    onBytes?.(read.value.length);
  }
  const { XzReadableStream } = window["xz-decompress"];
  return new Response(new XzReadableStream(new Blob(chunks).stream()), {
    headers: { "Content-Type": type },
  });
}

/** The game has Latin letters built in, and calls this when it meets any other. */
window.fetchFonts = function fetchFonts(arrived, pause = 2000) {
  const face = async (name) => (await download(held(name) ?? name, "font/otf")).arrayBuffer();
  Promise.all(["Pretendard-Regular.otf.xz", "Pretendard-Bold.otf.xz"].map(face)).then(arrived, () =>
    setTimeout(fetchFonts, pause, arrived, 2 * pause),
  );
};

/** A browser holds sound back until a gesture, and the engine does not ask a second time. */
function manageSound() {
  if (!window.AudioContext) return;
  window.AudioContext = class extends AudioContext {
    constructor(...options) {
      super(...options);
      for (const gesture of ["pointerup", "keydown"]) {
        addEventListener(gesture, () => this.resume(), true);
      }
      // A hidden tab gets no frames, so its fans would never be told to stop.
      document.addEventListener("visibilitychange", () =>
        document.hidden ? this.suspend() : this.resume(),
      );
    }
  };
}

/** The game swallows every key that reaches it, so the browser's own must not. */
function spareBrowserKeys(event) {
  const command = event.ctrlKey || event.metaKey;
  if (/^F(5|6|12)$/.test(event.key) || (command && /^[lr]$/i.test(event.key))) {
    event.stopPropagation();
  }
}

/** A page served over plain HTTP gets no clipboard, and the engine takes one for granted. */
function lendClipboard() {
  navigator.clipboard ??= {
    writeText: async (text) => void prompt("Copy this:", text),
    readText: async () => prompt("Paste here:") ?? "",
  };
}

/** A browser allows this only over HTTPS, and not in every private window. The game plays on without. */
function keepForOffline() {
  if (!held("warmfront.js")) navigator.serviceWorker?.register("offline.js").catch(console.warn);
}

async function start() {
  lendClipboard();
  manageSound();
  addEventListener("keydown", spareBrowserKeys, true);
  // A link to another level differs only in its fragment, which loads nothing by itself.
  addEventListener("hashchange", () => location.reload());
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) {
      giveUp("Warmfront stopped because of a fault. Reload the page to go on from your last save.");
    }
  });
  canvas.addEventListener("webglcontextlost", () =>
    giveUp("The browser took its graphics back. Reload the page to go on from your last save."),
  );
  canvas.addEventListener("drawn", () => {
    curtain.hidden = true;
    canvas.focus();
    keepForOffline();
  });

  bar.hidden = false;
  words.textContent = "Loading…";
  bar.max = Number(canvas.dataset.bytes);
  const [{ default: run }, game] = await Promise.all([
    import(built("warmfront.js")),
    download(built("warmfront.wasm.xz"), "application/wasm", (count) => (bar.value += count)),
  ]);
  words.textContent = "Warming up…";
  await run({ module_or_path: game });
}

if (!hasWebGl2()) {
  giveUp(
    "Warmfront needs WebGL2, which this browser lacks or has switched off. " +
      "Turn on graphics acceleration in its settings, or try another browser.",
  );
} else if (!window.WebAssembly) {
  giveUp(TOO_OLD);
} else {
  start().catch((error) => {
    console.error(error);
    giveUp(
      error instanceof WebAssembly.CompileError
        ? TOO_OLD
        : `Warmfront could not be loaded: ${error.message}. Reload the page to try again.`,
    );
  });
}
