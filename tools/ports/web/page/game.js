// The compiled game: loading it, and the calls of engine/platform/main_loop_browser.cpp.
import createModule from "./carom.js";
import { page } from "./elements.js";
import { keyInPlaceOf } from "./keys.js";
import { showLink } from "./links.js";
import { lowerCurtain } from "./notices.js";

/** The game's data directory, in its file system in memory. */
export const dataFolder = "/saved";

// The bar's end is written in by the build, because a host that compresses sends no usable length.
async function download() {
  const response = await fetch(new URL("carom.wasm", import.meta.url));
  if (!response.ok || !response.body) {
    throw new Error(`carom.wasm: the host answered ${response.status}`);
  }
  const reader = response.body.getReader();
  const parts = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    page.progress.value += part.value.length;
  }
  return new Blob(parts).arrayBuffer();
}

export class Game {
  running = false;
  #module;
  #complaints;

  /** @param {import("./carom.js").CaromModule} module @param {{last: string}} complaints what the module last printed */
  constructor(module, complaints) {
    this.#module = module;
    this.#complaints = complaints;
  }

  static async load() {
    const complaints = { last: "" };
    const module = await createModule({
      wasmBinary: await download(),
      canvas: page.canvas,
      // The assets are found from here, as they are in an installation.
      thisProgram: "/bin/carom",
      // A browser may refuse, as it does before the first gesture, and then the window stays as it is.
      setFullScreen: (wanted) =>
        (wanted ? document.documentElement.requestFullscreen?.() : document.exitFullscreen())?.catch(() => {}),
      // The game asks from within a frame, and opening Files gives it another.
      showFiles: () => setTimeout(() => page.showFiles.click()),
      showLink,
      keyInPlaceOf,
      printErr: (line) => console.warn((complaints.last = line)),
    });
    module.FS.mkdir(dataFolder);
    return new Game(module, complaints);
  }

  /** Emscripten's file system. */
  get files() {
    return this.#module.FS;
  }

  /** Whether the workshop or the debug panels are open. */
  get editing() {
    return this.#module.claimsShortcuts ?? false;
  }

  get audio() {
    return this.#module.SDL2?.audioContext;
  }

  start() {
    if (this.#module.callMain(["--data-dir", dataFolder]) !== 0) {
      throw new Error(this.#complaints.last);
    }
    this.running = true;
  }

  /** Takes the waiting events and draws, if there is anything to do. */
  frame() {
    if (!this.running) {
      return;
    }
    let farewell;
    try {
      const status = this.#module._carom_frame(this.#module.loop);
      farewell = ["", "The game has ended. You can close this tab.", `Carom has failed: ${this.#complaints.last}`][status];
    } catch (error) {
      console.error(error);
      farewell = `Carom has failed: ${error}`;
    }
    if (farewell) {
      this.stop(farewell);
    }
  }

  /** @param {string} farewell */
  stop(farewell) {
    this.running = false;
    this.audio?.suspend();
    lowerCurtain(farewell);
  }

  /** A covered game saves itself and stands still. @param {boolean} covered */
  cover(covered) {
    this.#module._carom_cover(covered);
    this.frame();
  }

  /** @param {string} name @param {Uint8Array} bytes */
  openFile(name, bytes) {
    const path = `/tmp/${name}`;
    this.files.writeFile(path, bytes);
    this.#module.ccall("carom_drop_file", null, ["string"], [path]);
  }

  /** @param {string} text */
  openLink(text) {
    // A string is passed on the stack. This is far over the game's limit, which it will report.
    this.#module.ccall("carom_drop_text", null, ["string"], [text.slice(0, 2 ** 20)]);
  }
}
