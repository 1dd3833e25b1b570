// Which keys are the game's, and what is printed on them.

/** What each key of a US keyboard types, where its code does not say. @type {Record<string, string>} */
const american = { Minus: "-", Equal: "=", BracketLeft: "[", BracketRight: "]", Backslash: "\\", Semicolon: ";",
  Quote: "'", Backquote: "`", Comma: ",", Period: ".", Slash: "/" };

/** From a US key's character to this keyboard's. @type {Map<number, number>} */
const layout = new Map();

/** The row of digits keeps its numbers, which every layout prints on it. @param {string} code @param {string} key */
function learn(code, key) {
  const usual = /^Key[A-Z]$/.test(code) ? code[3].toLowerCase() : american[code];
  if (usual && key.length === 1) {
    layout.set(usual.charCodeAt(0), key.toLowerCase().charCodeAt(0));
  }
}

/** @param {number} usual an SDL keycode */
export const keyInPlaceOf = (usual) => layout.get(usual) ?? usual;

/** Chromium can tell the whole layout. Any other browser shows it one key at a time. */
export function learnLayout() {
  const { keyboard } = /** @type {{keyboard?: {getLayoutMap(): Promise<Map<string, string>>}}} */ (navigator);
  keyboard?.getLayoutMap().then((keys) => keys.forEach((key, code) => learn(code, key)), console.warn);
  addEventListener("keydown", (event) => event.shiftKey || event.altKey || event.ctrlKey || learn(event.code, event.key), {
    capture: true,
  });
}

/**
 * SDL takes every key that reaches it from the browser.
 * @param {KeyboardEvent} event @param {boolean} editing whether the workshop or the debug panels are open
 */
export function belongsToBrowser(event, editing) {
  const command = event.ctrlKey || event.metaKey;
  if (/^F[56]$/.test(event.key) || (command && /^[aszy]$/i.test(event.key))) {
    return !editing;
  }
  const modifier = /^(Control|Meta|Alt)$/.test(event.key);
  return event.key === "F12" || (!modifier && (command || event.altKey) && !event.getModifierState("AltGraph"));
}
