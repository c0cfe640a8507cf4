// The keyboard and presentation remotes drive the player from anywhere on the page.

const KEYS = {
  ArrowLeft: "back", ArrowRight: "next", ArrowUp: "back", ArrowDown: "next",
  PageUp: "back", PageDown: "next", Home: "first", End: "last", " ": "toggle",
};
const TEXT_FIELDS = "textarea, input:not([type=range], [type=radio], [type=checkbox], [role=combobox])";
const SLIDERS = "[role=slider], input[type=range]";
const STEERED = "select, [role=combobox], [role=region], [role=tab], [role=radio], [type=radio], [role=radiogroup] *, [role=toolbar] *";
const PRESSED = "button, summary, select, input, [role=button]";

// Whether the focused control needs this key. One that was only clicked does not: after choosing
// a strategy with the mouse, a lecturer expects → to step, not to choose the next strategy.
function controlNeeds(key, target, byKeyboard) {
  if (target.closest("[role=dialog], [role=listbox], [role=menu], [role=combobox][aria-expanded=true]")) return true;
  if (key.startsWith("Page")) return false;
  if (target.matches(TEXT_FIELDS)) return true;
  if (key === " ") return byKeyboard && target.matches(PRESSED) && !target.matches(SLIDERS);
  if (target.matches(SLIDERS)) return !target.closest(".player");
  return byKeyboard && target.matches(STEERED);
}

function listenForKeys(perform, signal) {
  let byKeyboard = true;
  const options = { capture: true, signal };
  document.addEventListener("pointerdown", () => (byKeyboard = false), options);
  document.addEventListener("keydown", (event) => {
    if (event.key === "Tab") byKeyboard = true;
    if (!(event.key in KEYS) || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (controlNeeds(event.key, event.target, byKeyboard)) return;
    event.preventDefault();
    event.stopPropagation();
    perform(KEYS[event.key]);
  }, options);
}
