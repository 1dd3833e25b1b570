// @ts-check
// The browser that CAROM_BROWSER names, a plain static host that has the site under a sub-path, and a player in a tab.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium, firefox } from "playwright-core";
import { nativeLab, scratch } from "./programs.mjs";

// Every wait is for a condition, and this only bounds a failure.
const patience = Number(process.env.CAROM_PATIENCE ?? 120_000);

const host = spawn("python3", ["-u", "-m", "http.server", "--bind", "127.0.0.1", "--directory", "build-web", "0"], {
  stdio: ["ignore", "pipe", "ignore"],
});
process.on("exit", () => host.kill());
const [greeting] = await once(host.stdout, "data");
export const origin = `http://127.0.0.1:${/port (\d+)/.exec(greeting)?.[1]}`;
export const site = `${origin}/site/`;

/** @param {string} name */
const program = (name) => execFileSync("which", [name], { encoding: "utf8" }).trim();

const browserName = process.env.CAROM_BROWSER ?? "chromium";
/** For a test that needs what only Chromium can arrange here: a drop, a download, a real touch, or sound with no device. */
export const chromiumOnly = { skip: browserName !== "chromium" };

// Firefox has WebGL only with a display.
const browser = await (browserName === "chromium"
  ? chromium.launch({
      executablePath: program("chromium"),
      args: ["--disable-gpu", "--enable-unsafe-swiftshader", "--disable-quic", "--autoplay-policy=document-user-activation-required"],
    })
  : firefox.launch({
      channel: "moz-firefox",
      executablePath: program("firefox-esr"),
      headless: false,
      firefoxUserPrefs: { "webgl.force-enabled": true, "dom.w3c_touch_events.enabled": 1 },
    }));

export async function shutDown() {
  await browser.close();
  host.kill();
}

/** @param {string} goal @param {() => unknown} reached */
export async function until(goal, reached) {
  for (const deadline = Date.now() + patience; !(await reached()); await sleep(100)) {
    assert.ok(Date.now() < deadline, `it never came about that ${goal}`);
  }
}

/**
 * A browser profile of its own. The test fails on any error in the console, and any request to another host.
 * @param {import("node:test").TestContext} test
 */
export async function newProfile(test, options = {}, { faultsAreExpected = false } = {}) {
  const profile = await browser.newContext({ viewport: { width: 1280, height: 720 }, ...options });
  profile.setDefaultTimeout(patience);
  /** @type {string[]} */
  const faults = [];
  // In Firefox, Playwright adds a style for each screenshot, which the page's policy refuses.
  const isOurs = (/** @type {string} */ text) => browserName === "chromium" || !text.includes("(style-src-elem)");
  profile.on("console", (/** @type {any} */ line) => line.type() === "error" && isOurs(line.text()) && faults.push(line.text()));
  profile.on("weberror", (/** @type {any} */ thrown) => isOurs(String(thrown.error())) && faults.push(String(thrown.error())));
  profile.on("request", (/** @type {any} */ request) => {
    if (!request.url().startsWith(origin) && !request.url().startsWith("blob:")) {
      faults.push(`asked for ${request.url()}`);
    }
  });
  test.after(async () => {
    await profile.close();
    assert.deepEqual(faultsAreExpected ? [] : faults, []);
  });
  return profile;
}

export class Tab {
  /** What the game has put on the screen as a warning. @type {string[]} */
  warnings = [];

  /** @param {any} page */
  constructor(page) {
    this.page = page;
    page.on("console", (/** @type {any} */ line) => this.warnings.push(line.text()));
  }

  /** @param {any} profile */
  static async open(profile, link = "", address = site) {
    const tab = new Tab(await profile.newPage());
    await tab.page.goto(address + link);
    await tab.#started();
    return tab;
  }

  async reload() {
    await this.page.reload();
    await this.#started();
  }

  async #started() {
    await this.page.locator("#progress").waitFor({ state: "hidden" });
    assert.equal(await this.page.locator("#curtain").isVisible(), false, await this.page.textContent("#status"));
    await this.look();
  }

  /** Waits as a player does who takes in a new screen, which until then turns presses away. */
  async look() {
    await this.frames();
    await sleep(600);
    await this.frames();
  }

  /** Presses a key that changes the screen. @param {string} key */
  async choose(key) {
    await this.page.keyboard.press(key);
    await this.look();
  }

  /** Enough for the game, and then its panels, to answer an input. */
  async frames(count = 4) {
    await this.page.evaluate(async (/** @type {number} */ left) => {
      while (left-- > 0) {
        await new Promise(requestAnimationFrame);
      }
    }, count);
  }

  /** @param {string[]} keys */
  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames();
    }
  }

  /** @param {number} x @param {number} y */
  async click(x, y) {
    await this.page.mouse.move(x, y);
    await this.frames();
    await this.page.mouse.click(x, y);
    await this.look();
  }

  /** Headless Chromium hides no tab, so the page is told what a browser would tell it. The game saves on this. */
  async hideAndShow() {
    await this.page.evaluate(() => {
      for (const hidden of [true, false]) {
        Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }
    });
  }

  /** Drags a file in from outside the browser.  @param {string} path */
  async drop(path) {
    const tools = await this.page.context().newCDPSession(this.page);
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await tools.send("Input.dispatchDragEvent", { type, x: 400, y: 300, data: { items: [], files: [path], dragOperationsMask: 1 } });
    }
  }

  /** @param {string} name */
  async screenshot(name) {
    await this.page.screenshot({ path: `build-web/screenshots/${browserName}/${name}.png` });
  }

  /** What the browser has stored under this name; empty if nothing. @param {string} name */
  async stored(name) {
    const read = (/** @type {string} */ key) =>
      new Promise((resolve) => {
        const opening = indexedDB.open("carom");
        // Looking must not create the database.
        opening.onupgradeneeded = () => opening.transaction?.abort();
        opening.onerror = (event) => (event.preventDefault(), resolve(""));
        opening.onsuccess = () => {
          const reading = opening.result.transaction("files").objectStore("files").get(key);
          reading.onsuccess = () => resolve(Array.from(reading.result?.bytes ?? [], (byte) => String.fromCharCode(byte)).join(""));
          opening.result.close();
        };
      });
    return Buffer.from(await this.page.evaluate(read, name), "latin1");
  }

  /** What the native carom-lab makes of a stored save. */
  async saved(name = "run.save") {
    const bytes = await this.stored(name);
    writeFileSync(`${scratch}/stored.save`, bytes);
    return bytes.length === 0 ? {} : describeSave(`${scratch}/stored.save`);
  }

  /** As the Files button of the game's title and of its menu does. */
  async showFiles() {
    await this.page.locator("#show-files").dispatchEvent("click");
  }

  /** A finger lands on the first point and leaves from the last. @param {number[][]} points */
  async touch(...points) {
    for (const [index, [clientX, clientY]] of [...points, points[points.length - 1]].entries()) {
      const type = index === 0 ? "touchstart" : index === points.length ? "touchend" : "touchmove";
      await this.page.locator("#canvas").evaluate((/** @type {any} */ target, /** @type {any} */ at) => {
        const finger = [new Touch({ identifier: 1, target, clientX: at.clientX, clientY: at.clientY })];
        const touches = at.type === "touchend" ? [] : finger;
        target.dispatchEvent(new TouchEvent(at.type, { touches, targetTouches: touches, changedTouches: finger, cancelable: true }));
      }, { type, clientX, clientY });
      await this.frames(2);
    }
    await this.look();
  }

  /** Through the Files dialog. @param {string} name @returns {Promise<string>} the path of the copy */
  async download(name) {
    await this.showFiles();
    const [download] = await Promise.all([
      this.page.waitForEvent("download"),
      this.page.getByRole("link", { name, exact: true }).click(),
    ]);
    assert.equal(download.suggestedFilename(), basename(name));
    const copy = `${scratch}/${basename(name)}`;
    writeFileSync(copy, readFileSync(await download.path()));
    await this.page.getByRole("button", { name: "Close" }).click();
    await this.frames();
    return copy;
  }
}

/** @param {string} path */
export const describeSave = (path) => nativeLab("autoplay", "--load", path, "--turns", "0");
