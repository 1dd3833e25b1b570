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

/** @param {() => void} created is called if the database was not there */
function connect(created = () => {}) {
  const opening = indexedDB.open("carom");
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore(table, { keyPath: "name" });
    created();
  };
  return answer(opening);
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
    const [database, writer] = await Promise.all([connect(), becomeWriter()]);
    /** @type {{name: string, bytes: Uint8Array}[]} */
    const records = await answer(database.transaction(table).objectStore(table).getAll());
    for (const { name, bytes } of records) {
      const path = `${dataFolder}/${name}`;
      files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      files.writeFile(path, bytes);
    }
    if (writer) {
      const keeper = new Keeper(files, database);
      return () => keeper.store();
    }
    database.close();
    warn(elsewhere);
  } catch (error) {
    console.warn(error);
    warn(refused);
  }
  return () => {};
}

// A browser may close the connection at any time, and may have emptied the database by the time that it is opened again.
class Keeper {
  #files;
  /** The stamp of each file as it was last stored. An empty one is stored again. */
  #stored;
  /** @type {IDBDatabase | undefined} */
  #database;
  #connecting = false;
  #failing = false;
  #askedToPersist = false;

  /** @param {typeof FS} files @param {IDBDatabase} database */
  constructor(files, database) {
    this.#files = files;
    this.#stored = new Map(userFiles(files));
    this.#use(database);
  }

  /** One transaction takes every change, so that the end of a run cannot be stored without its record. */
  store() {
    const database = this.#database;
    if (!database) {
      this.#reconnect();
      return;
    }
    const present = new Map(userFiles(this.#files));
    const changed = [...new Set([...this.#stored.keys(), ...present.keys()])].filter(
      (name) => this.#stored.get(name) !== present.get(name),
    );
    if (changed.length === 0) {
      return;
    }
    try {
      const transaction = database.transaction(table, "readwrite");
      transaction.onabort = () => this.#fail(database, changed);
      transaction.oncomplete = () => this.#succeed();
      for (const name of changed) {
        const stamp = present.get(name);
        if (stamp) {
          transaction.objectStore(table).put({ name, bytes: this.#files.readFile(`${dataFolder}/${name}`) });
          this.#stored.set(name, stamp);
        } else {
          transaction.objectStore(table).delete(name);
          this.#stored.delete(name);
        }
      }
      // A closing page does not live to see a transaction commit by itself.
      transaction.commit();
    } catch {
      this.#fail(database, changed);
    }
  }

  /** @param {IDBDatabase} database */
  #use(database) {
    this.#database = database;
    database.onclose = database.onversionchange = () => this.#drop(database);
  }

  /** @param {IDBDatabase} database */
  #drop(database) {
    database.close();
    if (this.#database === database) {
      this.#database = undefined;
    }
  }

  async #reconnect() {
    if (this.#connecting) {
      return;
    }
    this.#connecting = true;
    try {
      this.#use(await connect(() => this.#storeAgain([...this.#stored.keys()])));
      this.store();
    } catch {
      this.#complain();
    }
    this.#connecting = false;
  }

  /** @param {string[]} names */
  #storeAgain(names) {
    names.forEach((name) => this.#stored.set(name, ""));
  }

  /**
   * A connection that has failed may never work again, and does not always say so.
   * @param {IDBDatabase} database @param {string[]} names
   */
  #fail(database, names) {
    this.#storeAgain(names);
    this.#drop(database);
    this.#complain();
  }

  #complain() {
    if (!this.#failing) {
      warn(unwritten);
    }
    this.#failing = true;
  }

  #succeed() {
    this.#failing = false;
    withdraw(unwritten);
    // Otherwise a browser that is short of room may delete the database. Some ask the player, so this waits until there
    // is something to keep. A page that came by plain HTTP from another machine cannot ask.
    if (!this.#askedToPersist) {
      this.#askedToPersist = true;
      navigator.storage?.persist().catch(console.warn);
    }
  }
}
