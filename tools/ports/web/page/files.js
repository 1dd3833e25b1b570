// Files in and out: the dialog that downloads them or makes a link of one, and drops on the page.
import { page } from "./elements.js";
import { dataFolder } from "./game.js";
import { warn } from "./notices.js";
import { userFiles } from "./storage.js";

/** @typedef {import("./game.js").Game} Game */

// These are the game's own limits. The first also keeps a huge file out of memory.
const mostFileBytes = 64 * 2 ** 20;
const mostLinkBytes = 64 * 2 ** 10;

/** @param {Game} game @param {File | undefined} file */
async function open(game, file) {
  if (!file) {
    return;
  }
  page.files.close();
  if (file.size > mostFileBytes) {
    warn(`${file.name}: is ${file.size} bytes; the limit is ${mostFileBytes}`);
    return;
  }
  try {
    game.openFile(file.name, new Uint8Array(await file.arrayBuffer()));
  } catch {
    warn(`${file.name}: cannot be read`);
  }
}

/** @param {Uint8Array} scenario */
function linkTo(scenario) {
  const fragment = `debug&scenario=${encodeURIComponent(new TextDecoder().decode(scenario))}`;
  const button = document.createElement("button");
  button.disabled = fragment.length > mostLinkBytes;
  button.textContent = button.disabled ? "Too long for a link" : "Link";
  button.onclick = () => {
    const field = document.createElement("input");
    field.readOnly = true;
    field.ariaLabel = "A link to copy";
    field.value = `${location.origin}${location.pathname}#${fragment}`;
    button.replaceWith(field);
    field.focus();
    field.select();
  };
  return button;
}

/** @param {Game} game @param {string} name */
function row(game, name) {
  const bytes = game.files.readFile(`${dataFolder}/${name}`);
  const download = document.createElement("a");
  download.textContent = name;
  download.download = name.slice(name.lastIndexOf("/") + 1);
  download.href = URL.createObjectURL(new Blob([bytes.slice()], { type: "application/octet-stream" }));
  const item = document.createElement("li");
  item.append(download);
  if (name.startsWith("scenarios/")) {
    item.append(linkTo(bytes));
  }
  return item;
}

/** @param {Game} game */
export function offerFiles(game) {
  const list = page.fileList;
  page.showFiles.hidden = false;
  page.showFiles.onclick = () => {
    game.cover(true);
    const names = [...userFiles(game.files)].map(([name]) => name).filter((name) => !/\.(bak|ini)$/.test(name));
    // Finished runs come last, since there may be hundreds.
    const finished = (/** @type {string} */ name) => Number(name.startsWith("runs/"));
    names.sort().sort((a, b) => finished(a) - finished(b));
    list.replaceChildren(...names.map((name) => row(game, name)));
    page.files.showModal();
  };
  page.files.onclose = () => {
    list.querySelectorAll("a").forEach((link) => URL.revokeObjectURL(link.href));
    page.showFiles.blur();
    game.cover(false);
  };

  const input = page.fileInput;
  page.chooseFile.onclick = () => input.click();
  input.onchange = () => open(game, input.files?.[0]).then(() => (input.value = ""));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    open(game, event.dataTransfer?.files[0]);
  });
}
