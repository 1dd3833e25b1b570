// Files in and out: the dialog that downloads or deletes them, and drops on the page.
import { page } from "./elements.js";
import { dataFolder } from "./game.js";
import { warn } from "./notices.js";
import { userFiles } from "./storage.js";

/** @typedef {import("./game.js").Game} Game */

// This is the game's own limit, and keeps a huge file out of memory.
const mostFileBytes = 64 * 2 ** 20;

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

/** It asks twice. A save's backup goes with it. @param {Game} game @param {string} name */
function deleteButton(game, name) {
  const button = document.createElement("button");
  button.textContent = "Delete";
  button.ariaLabel = `Delete ${name}`;
  button.onclick = () => {
    button.textContent = "Delete for good";
    button.onclick = () => {
      for (const [other] of [...userFiles(game.files)]) {
        if (other === name || other === `${name}.bak`) {
          game.files.unlink(`${dataFolder}/${other}`);
        }
      }
      button.parentElement?.remove();
    };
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
  // Mods has its own screen, and the profile and the settings are always in use.
  if (!/^(mods|profile\.toml$|settings\.toml$)/.test(name)) {
    item.append(deleteButton(game, name));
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
    // A mod that has been exported comes first. Finished runs come last, since there may be hundreds.
    const finished = (/** @type {string} */ name) => Number(name.startsWith("runs/")) - Number(name.startsWith("exports/"));
    names.sort().sort((a, b) => finished(a) - finished(b));
    list.replaceChildren(...names.map((name) => row(game, name)));
    page.files.showModal();
  };
  page.files.onclose = () => {
    list.querySelectorAll("a").forEach((link) => URL.revokeObjectURL(link.href));
    page.canvas.focus();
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
