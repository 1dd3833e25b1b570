// Links in and out: the address, what is pasted, and the dialog that copies one.
import { page } from "./elements.js";

/** @typedef {import("./game.js").Game} Game */

// A browser may refuse outside a gesture, in a frame, or over plain HTTP.
async function copy() {
  page.link.select();
  try {
    await navigator.clipboard.writeText(page.link.value);
    page.copied.textContent = "The link has been copied.";
  } catch {
    page.copied.textContent = document.execCommand("copy") ? "The link has been copied." : "Copy this link.";
  }
}

/** @param {string} fragment */
export function showLink(fragment) {
  page.link.value = `${location.origin}${location.pathname}#${fragment}`;
  page.share.showModal();
  copy();
}

/** @param {Game} game */
export function followLinks(game) {
  const follow = () => {
    if (location.hash.length > 1) {
      game.openLink(location.hash);
      // A reload then goes to the title, and does not ask to replace the run that the link began.
      history.replaceState(null, "", location.pathname + location.search);
    }
  };
  addEventListener("hashchange", follow);
  follow();
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (text.includes("#") && !page.share.open) {
      game.openLink(text);
    }
  });
  page.copy.onclick = copy;
}
