// Keeps a copy of the game's data directory in IndexedDB, with one record for each file. Only one tab writes to it,
// because each has its own directory in memory and would undo the other's work.
import { dataFolder } from "./game.js";
import { warn, withdraw } from "./notices.js";

const table = "files";
const advice = "Download your save from Files before you close this tab.";
const refused = `This browser does not let Carom store anything, so nothing will be kept. ${advice}`;
const unwritten = `The browser's storage is full or has failed, so your progress is not being kept. ${advice}`;
const elsewhere = `Carom is open in another tab, so nothing that you do in this one will be kept. ${advice}`;

/**
 * The files under the data directory, each with a stamp that changes when it is written.
 * @param {typeof FS} files
 * @returns {Generator<[string, string]>}
 */
export function* userFiles(files, folder = "") {
  for (const name of files.readdir(`${dataFolder}/${folder}`)) {
    if (name.startsWith(".")) {
      continue;
    }
    const status = files.stat(`${dataFolder}/${folder}${name}`);
    if (files.isDir(status.mode)) {
      yield* userFiles(files, `${folder}${name}/`);
    } else {
      yield [folder + name, `${status.ino} ${status.size} ${status.mtime.getTime()}`];
    }
  }
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * The lock is held until the tab closes. It waits a little, for the page that a reload has just replaced. A page that
 * came by plain HTTP from another machine has no locks.
 * @returns {Promise<boolean>}
 */
function becomeWriter() {
  return new Promise((resolve) => {
    if (!navigator.locks) {
      resolve(true);
      return;
    }
    const hold = () => new Promise(() => resolve(true));
    navigator.locks.request("carom", { signal: AbortSignal.timeout(3000) }, hold).catch(() => resolve(false));
  });
}

/**
 * Fills the data directory from storage. Whatever goes wrong, the player is told and the game can still be played.
 * @param {typeof FS} files
 * @returns {Promise<() => void>} stores what has changed since it was last called
 */
export async function restore(files) {
  try {
    const opening = indexedDB.open("carom");
    opening.onupgradeneeded = () => opening.result.createObjectStore(table, { keyPath: "name" });
    const [database, writer] = await Promise.all([answer(opening), becomeWriter()]);
    /** @type {{name: string, bytes: Uint8Array}[]} */
    const records = await answer(database.transaction(table).objectStore(table).getAll());
    for (const { name, bytes } of records) {
      const path = `${dataFolder}/${name}`;
      files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      files.writeFile(path, bytes);
    }
    if (writer) {
      return keeper(files, database);
    }
    warn(elsewhere);
  } catch (error) {
    console.warn(error);
    warn(refused);
  }
  return () => {};
}

/** @param {typeof FS} files @param {IDBDatabase} database */
function keeper(files, database) {
  const stored = new Map(userFiles(files));
  let failing = false;

  /** The files are marked as changed, so that they are tried again. @param {string[]} names */
  function fail(names) {
    names.forEach((name) => stored.set(name, ""));
    if (!failing) {
      warn(unwritten);
    }
    failing = true;
  }

  // One transaction takes every change, so that the end of a run cannot be stored without its record.
  return () => {
    const present = new Map(userFiles(files));
    const changed = [...new Set([...stored.keys(), ...present.keys()])].filter(
      (name) => stored.get(name) !== present.get(name),
    );
    if (changed.length === 0) {
      return;
    }
    try {
      const transaction = database.transaction(table, "readwrite");
      transaction.onabort = () => fail(changed);
      transaction.oncomplete = () => {
        failing = false;
        withdraw(unwritten);
      };
      for (const name of changed) {
        const stamp = present.get(name);
        if (stamp) {
          transaction.objectStore(table).put({ name, bytes: files.readFile(`${dataFolder}/${name}`) });
          stored.set(name, stamp);
        } else {
          transaction.objectStore(table).delete(name);
          stored.delete(name);
        }
      }
      // A closing page does not live to see a transaction commit by itself.
      transaction.commit();
    } catch {
      fail(changed);
    }
  };
}
