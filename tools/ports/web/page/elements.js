// The elements of index.html that the scripts use, each with its own type.

/** @template {HTMLElement} T @param {string} id @param {new () => T} type @returns {T} */
function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) {
    throw new Error(`index.html has no ${type.name} with the id "${id}"`);
  }
  return found;
}

export const page = {
  canvas: element("canvas", HTMLCanvasElement),
  showFiles: element("show-files", HTMLButtonElement),
  warning: element("warning", HTMLDivElement),
  warningText: element("warning-text", HTMLSpanElement),
  dismiss: element("dismiss", HTMLButtonElement),
  files: element("files", HTMLDialogElement),
  fileList: element("file-list", HTMLUListElement),
  fileInput: element("file-input", HTMLInputElement),
  chooseFile: element("choose-file", HTMLButtonElement),
  share: element("share", HTMLDialogElement),
  copied: element("copied", HTMLParagraphElement),
  link: element("link", HTMLInputElement),
  copy: element("copy", HTMLButtonElement),
  curtain: element("curtain", HTMLDivElement),
  progress: element("progress", HTMLProgressElement),
  status: element("status", HTMLParagraphElement),
  restart: element("restart", HTMLButtonElement),
};
