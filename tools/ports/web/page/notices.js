// @ts-check
// What the page itself has to say: over the game, or in its place.

/** @param {string} id @returns {any} */
export const element = (id) => document.getElementById(id);

/** Stays until it is dismissed or withdrawn. @param {string} text */
export function warn(text) {
  element("warning-text").textContent = text;
  element("warning").hidden = false;
}

/** @param {string} text */
export function withdraw(text) {
  element("warning").hidden ||= element("warning-text").textContent === text;
}

/** Says why there is no game. @param {string} text */
export function lowerCurtain(text) {
  element("status").textContent = text;
  element("progress").hidden = true;
  element("restart").hidden = false;
  element("curtain").hidden = false;
}

element("dismiss").onclick = () => (element("warning").hidden = true);
element("restart").onclick = () => location.reload();
