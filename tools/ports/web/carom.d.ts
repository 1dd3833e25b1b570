// The types of carom.js, which the build puts beside the page: what programs.cmake exports from Emscripten's runtime,
// and the functions of engine/platform/main_loop_browser.cpp.

export interface ModuleOptions {
  wasmBinary: ArrayBuffer;
  canvas: HTMLCanvasElement;
  thisProgram: string;
  setFullScreen(wanted: boolean): void;
  showFiles(): void;
  showLink(fragment: string): void;
  keyInPlaceOf(usual: number): number;
  printErr(line: string): void;
}

export interface CaromModule {
  FS: typeof FS;
  SDL2?: { audioContext?: AudioContext };
  /** The handle that `_carom_frame` takes. `callMain` sets it. */
  loop: number;
  claimsShortcuts?: boolean;
  callMain(words: string[]): number;
  ccall(name: "carom_drop_file" | "carom_drop_text", returns: null, types: ["string"], values: [string]): void;
  /** 0 while the game goes on, 1 when it has ended, and 2 when it has failed. */
  _carom_frame(loop: number): 0 | 1 | 2;
  _carom_cover(covered: boolean): void;
}

export default function createModule(options: ModuleOptions): Promise<CaromModule>;
