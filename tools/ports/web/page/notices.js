// What the page itself has to say: over the game, or in its place.
import { page } from "./elements.js";

/** Stays until it is dismissed or withdrawn. @param {string} text */
export function warn(text) {
  page.warningText.textContent = text;
  page.warning.hidden = false;
}

/** @param {string} text */
export function withdraw(text) {
  page.warning.hidden ||= page.warningText.textContent === text;
}

/** Says why there is no game. @param {string} text */
export function lowerCurtain(text) {
  page.status.textContent = text;
  page.progress.hidden = true;
  page.restart.hidden = false;
  page.curtain.hidden = false;
}

page.dismiss.onclick = () => (page.warning.hidden = true);
page.restart.onclick = () => location.reload();
