// Starts the game, and ties it to the life of the tab.
import { page } from "./elements.js";
import { offerFiles } from "./files.js";
import { Game } from "./game.js";
import { belongsToBrowser, learnLayout } from "./keys.js";
import { followLinks } from "./links.js";
import { lowerCurtain } from "./notices.js";
import { restore } from "./storage.js";

const millisecondsBetweenStores = 200;

// SDL looks at the size and the pixel ratio on `resize`, which a move to another display does not send.
function followPixelRatio() {
  dispatchEvent(new Event("resize"));
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followPixelRatio, { once: true });
}

async function main() {
  if (!document.createElement("canvas").getContext("webgl")) {
    throw new Error("it needs WebGL, which this browser lacks or has switched off.");
  }
  const game = await Game.load();
  const store = await restore(game.files);
  for (const type of /** @type {const} */ (["keydown", "keypress"])) {
    const keepFromGame = (/** @type {KeyboardEvent} */ event) => {
      if (!game.running || page.files.open || page.share.open || belongsToBrowser(event, game.editing)) {
        event.stopPropagation();
      }
    };
    addEventListener(type, keepFromGame, { capture: true });
  }
  game.start();
  followPixelRatio();
  offerFiles(game);
  page.canvas.oncontextmenu = () => false;

  // SDL cancels a press, which would otherwise give the focus to a frame that the page is in.
  page.canvas.addEventListener("pointerdown", () => page.canvas.focus());
  learnLayout();
  followLinks(game);

  // A browser allows sound only from within a gesture.
  for (const type of ["keydown", "pointerup"]) {
    addEventListener(type, () => game.running && game.audio?.resume());
  }

  // A hidden tab gets no frames and may never be shown again, so it saves here and now. SDL's own listener has run.
  document.addEventListener("visibilitychange", () => {
    game.frame();
    store();
    document.hidden || !game.running ? game.audio?.suspend() : game.audio?.resume();
  });
  addEventListener("pagehide", () => {
    game.cover(true);
    store();
  });
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  // SDL cannot make its textures again.
  page.canvas.addEventListener("webglcontextlost", () => {
    game.cover(true);
    store();
    game.stop("The browser has reset its graphics. Start again, and continue your game.");
  });
  setInterval(store, millisecondsBetweenStores);

  page.curtain.hidden = true;
  const animate = () => {
    game.frame();
    requestAnimationFrame(animate);
  };
  animate();
}

main().catch((/** @type {unknown} */ error) => {
  console.error(error);
  lowerCurtain(`Carom could not start: ${error instanceof Error ? error.message : error}`);
});
