// A browser composes text (accents, input methods) and pastes only into an editable element, and
// a canvas is none. While the game has a field open, an unseen one has the focus and passes on
// what it gets: keys as they are, and text as a key that is on no keyboard.

const canvas = document.querySelector("#game");
const field = Object.assign(document.createElement("textarea"), { id: "typing", tabIndex: -1, spellcheck: false });
field.setAttribute("aria-label", "Text for the game");
field.setAttribute("autocapitalize", "off");
Object.assign(field.style, { position: "fixed", inset: "50% auto auto 50%", opacity: 0, pointerEvents: "none" });
document.body.append(field);

function passText() {
  const key = field.value;
  field.value = "";
  // A word such as "Enter" would be taken for that key, but no key's name holds a line break.
  if (key) canvas.dispatchEvent(new KeyboardEvent("keydown", { key: key.length > 1 ? `${key}\n` : key }));
}

function passKey(event) {
  const isComposed = event.isComposing || ["Dead", "Process", "Unidentified"].includes(event.key);
  const isPaste = (event.ctrlKey || event.metaKey) && !event.altKey && event.code === "KeyV";
  if (isComposed || isPaste) return;
  event.preventDefault();
  canvas.dispatchEvent(new KeyboardEvent(event.type, event));
}

function follow() {
  const isTyping = canvas.hasAttribute("data-typing");
  if (isTyping) field.focus({ preventScroll: true });
  else if (document.activeElement === field) canvas.focus();
}

field.addEventListener("keydown", passKey);
field.addEventListener("keyup", passKey);
field.addEventListener("input", (event) => event.isComposing || passText());
field.addEventListener("compositionend", passText);
canvas.addEventListener("focus", () => queueMicrotask(follow));
new MutationObserver(follow).observe(canvas, { attributeFilter: ["data-typing"] });
