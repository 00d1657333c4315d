// A browser composes text (accents, input methods), pastes and raises a phone's keyboard only for
// an editable element, and a canvas is none. While the game has a field open, an unseen one has the
// focus and passes on what it gets: keys as they are, and text as a key that is on no keyboard.
//
// src/game/ui/page_keyboard.rs says, in the canvas's attributes, where the game's fields are.

/** A phone's Backspace does nothing in an empty element, so there is always this to delete. */
const FILLER = " ".repeat(64);
/** A finger that moves further than this has dragged, as it has for the game. */
const SLACK = 8;
/** How long a keyboard stays up for a field that the game has not opened, in milliseconds. */
const PATIENCE = 3000;

const canvas = document.querySelector("#game");
const field = Object.assign(document.createElement("textarea"), { id: "typing", tabIndex: -1, spellcheck: false });
field.setAttribute("aria-label", "Text for the game");
field.setAttribute("autocapitalize", "off");
field.setAttribute("enterkeyhint", "done");
document.body.append(field);

const fields = () => JSON.parse(canvas.dataset.fields ?? "[]");

/** What the element held when the game was last told. */
let passed = "";

function refill() {
  field.value = passed = FILLER;
}

function press(code) {
  for (const type of ["keydown", "keyup"]) canvas.dispatchEvent(new KeyboardEvent(type, { key: code, code }));
}

/** Passes on whatever has changed, so that a word shows as it is composed, and may be corrected. */
function passText(event) {
  const [before, now] = [[...passed], [...field.value]];
  let kept = 0;
  while (kept < before.length && before[kept] === now[kept]) kept += 1;
  // The game may have had no room for what is now corrected, so it must know a correction from a key.
  const key = "\b".repeat(before.length - kept) + now.slice(kept).join("");
  if (key === "\b") press("Backspace");
  // A word such as "Enter" would be taken for that key, but no key's name begins with a NUL.
  else if (key) canvas.dispatchEvent(new KeyboardEvent("keydown", { key: key.length > 1 ? `\0${key}` : key }));
  passed = field.value;
  if (!event.isComposing && passed.length < FILLER.length / 2) refill();
}

function passKey(event) {
  const isComposed = event.isComposing || ["Dead", "Process", "Unidentified"].includes(event.key);
  const isPaste = (event.ctrlKey || event.metaKey) && !event.altKey && event.code === "KeyV";
  if (isComposed || isPaste) return;
  event.preventDefault();
  // A key that is drawn on a screen has no place on any keyboard.
  const { type, key, code, repeat, shiftKey, ctrlKey, altKey, metaKey } = event;
  canvas.dispatchEvent(new KeyboardEvent(type, code ? event : { key, code: key, repeat, shiftKey, ctrlKey, altKey, metaKey }));
  if (type === "keydown") refill();
}

function passEnter(event) {
  if (event.inputType !== "insertLineBreak") return;
  event.preventDefault();
  press("Enter");
}

function raiseKeyboard(mode) {
  field.inputMode = mode;
  if (document.activeElement !== field) refill();
  field.focus({ preventScroll: true });
}

/** Slides the game up as far as keeps the open field clear of the keyboard. */
function keepInSight() {
  const open = fields().find((it) => it.open);
  const { offsetTop, height } = visualViewport;
  const covered = open ? document.body.offsetTop + open.bottom + SLACK - (offsetTop + height) : 0;
  canvas.style.translate = covered > 0 ? `0 ${-Math.round(covered)}px` : "";
}

/** When a tap last fell on a field. */
let tapped = -Infinity;

function follow() {
  const isAwaited = performance.now() - tapped < PATIENCE;
  if (canvas.hasAttribute("data-typing")) {
    tapped = -Infinity;
    raiseKeyboard(fields().find((it) => it.open)?.mode ?? "text");
  } else if (document.activeElement === field && !isAwaited) {
    canvas.focus({ preventScroll: true });
  }
  keepInSight();
}

let landing;

/** A phone raises its keyboard only from within a touch's own handler. */
function noticeTap({ changedTouches: [{ clientX, clientY }] }) {
  const corner = canvas.getBoundingClientRect();
  const [x, y] = [clientX - corner.left, clientY - corner.top];
  const under = fields().find((it) => it.left <= x && x < it.right && it.top <= y && y < it.bottom);
  if (!under || !(Math.hypot(clientX - landing?.clientX, clientY - landing?.clientY) <= SLACK)) return;
  tapped = performance.now();
  // The player may have put the keyboard away and left the element with the focus.
  field.blur();
  raiseKeyboard(under.mode);
  setTimeout(follow, PATIENCE + 1);
}

field.addEventListener("keydown", passKey);
field.addEventListener("keyup", passKey);
field.addEventListener("beforeinput", passEnter);
field.addEventListener("input", passText);
canvas.addEventListener("touchstart", ({ changedTouches }) => ([landing] = changedTouches), { passive: true });
canvas.addEventListener("touchend", noticeTap);
canvas.addEventListener("focus", () => queueMicrotask(follow));
for (const change of ["resize", "scroll"]) visualViewport.addEventListener(change, keepInSight);
new MutationObserver(follow).observe(canvas, { attributeFilter: ["data-typing", "data-fields"] });
