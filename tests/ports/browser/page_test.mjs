// @ts-check
// The game as a person meets it in a browser. A canvas has no text to read, so what happened is read from the files
// that the game writes, by the native carom-lab.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { nativeLab, scratch } from "./programs.mjs";
import { Tab, chromiumOnly, describeSave, newProfile, shutDown, site, until } from "./tab.mjs";

after(shutDown);

/** @param {Tab} tab @param {number} turns */
const untilTurn = (tab, turns) => until(`turn ${turns} was stored`, async () => (await tab.saved()).turns === turns);

/** @param {Tab} tab @param {string} text */
const untilWarned = (tab, text) => until(`the game said "${text}"`, () => tab.warnings.some((line) => line.includes(text)));

/** @param {Tab} tab @param {string} text */
const untilTold = (tab, text) => tab.page.getByRole("alert").getByText(text).waitFor();

test("a player finishes the first lesson, starts a run, reloads, continues, and steps back in the inspector", async (context) => {
  const profile = await newProfile(context);
  // A new run takes its seed from here.
  await profile.addInitScript(() => (crypto.getRandomValues = (/** @type {any} */ bytes) => bytes.fill(7)));
  const tab = await Tab.open(profile);
  await tab.screenshot("title");
  await tab.click(240, 258); // Play
  await tab.screenshot("lesson");
  await tab.press("ArrowUp");
  await until("the lesson was solved", async () => (await tab.stored("profile.toml")).includes("tutorial/1_dodge"));

  await tab.reload();
  await tab.click(240, 306); // New run
  await tab.screenshot("new_run");
  await tab.choose("Enter");
  await tab.press("Space", "Space");
  await untilTurn(tab, 2);
  const { seed } = await tab.saved();

  // Firefox tells a new page where the pointer rests, which would light the button under it.
  await tab.page.mouse.move(900, 20);
  await tab.reload();
  await tab.screenshot("continue");
  await tab.choose("Enter");
  await tab.press("ArrowDown"); // out of a toad's acid, where a third wait would be fatal
  await untilTurn(tab, 3);
  assert.equal((await tab.saved()).seed, seed);

  await tab.page.evaluate(() => addEventListener("keydown", (event) => (document.body.dataset[event.key] = `${event.defaultPrevented}`)));
  await tab.press("F1");
  await tab.click(100, 223); // an entity
  await tab.press("Control+F5");
  await untilTurn(tab, 2);
  await tab.screenshot("inspector");
  assert.equal(await tab.page.evaluate(() => document.body.dataset.F1), "true");
  assert.equal(await tab.page.evaluate(() => document.body.dataset.F5), "true");
});

test("a link starts its run, which outlasts the tab, and asks before it replaces that run", async (context) => {
  const profile = await newProfile(context);
  const first = await Tab.open(profile, "#seed=7&kit=duelist");
  await first.press("F11", "Space");
  await untilTurn(first, 1);
  await until("the page filled the screen", () => first.page.evaluate(() => document.fullscreenElement === document.documentElement));
  await until("the setting was stored", async () => (await first.stored("settings.toml")).includes("full_screen = true"));
  await first.page.evaluate(() => document.exitFullscreen());
  await until("the setting followed the browser", async () => (await first.stored("settings.toml")).includes("full_screen = false"));
  await first.page.close();

  const second = await Tab.open(profile, "#seed=8");
  await second.screenshot("link_asks");
  await second.choose("Escape");
  await second.choose("Enter");
  await second.press("Space");
  await untilTurn(second, 2);
  const { seed, kit } = await second.saved();
  assert.deepEqual({ seed, kit }, { seed: 7, kit: "duelist" });

  await second.page.locator("#canvas").evaluate((/** @type {any} */ canvas) => {
    canvas.getContext("webgl").getExtension("WEBGL_lose_context").loseContext();
  });
  await second.page.getByText("reset its graphics").waitFor();
  await untilTold(await Tab.open(profile), "open in another tab");
});

test("files go between the desktop and the page, and a link carries a scenario", chromiumOnly, async (context) => {
  const tab = await Tab.open(await newProfile(context));
  const desktop = nativeLab("autoplay", "--seeds", "3", "--turns", "5", "--save", `${scratch}/desktop.save`);
  await tab.drop(`${scratch}/desktop.save`);
  await untilTurn(tab, 5);
  assert.equal(describeSave(await tab.download("run.save")).hash, desktop.hash);
  const replay = await tab.download("last.replay");
  assert.equal(nativeLab("replay", replay).hash, desktop.hash);

  writeFileSync(`${scratch}/damaged.save`, "not a save");
  await tab.drop(`${scratch}/damaged.save`);
  await untilWarned(tab, "damaged.save: ");
  await tab.screenshot("damaged_drop");
  assert.equal((await tab.saved()).hash, desktop.hash);

  const witness = readFileSync("assets/scenarios/zap_hits_aimed_tile.toml", "utf8");
  await tab.press("Escape");
  await tab.page.evaluate((/** @type {string} */ link) => (location.hash = link), `scenario=${encodeURIComponent(witness)}`);
  await until("the scenario was stored", async () => (await tab.stored("scenarios/link.toml")).length > 0);
  assert.equal(readFileSync(await tab.download("scenarios/link.toml"), "utf8"), witness);
});

test("the canvas has a pixel for each of the window's, and sound waits for a gesture", chromiumOnly, async (context) => {
  const profile = await newProfile(context, { deviceScaleFactor: 2, viewport: { width: 800, height: 450 } });
  // Playwright's own calls into a page count as gestures, so the page reports on itself.
  await profile.addInitScript(() => {
    globalThis.AudioContext = class extends AudioContext {
      constructor() {
        super();
        console.log(`sound begins ${this.state}`);
        this.onstatechange = () => console.log(`sound is ${this.state}`);
      }
    };
  });
  const tab = new Tab(await profile.newPage());
  await tab.page.goto(site);
  await untilWarned(tab, "sound begins suspended");
  await sleep(1000);
  assert.ok(!tab.warnings.includes("sound is running"));
  await tab.page.keyboard.press("ArrowDown");
  await untilWarned(tab, "sound is running");

  const size = () => tab.page.locator("#canvas").evaluate((/** @type {any} */ canvas) => `${canvas.width}x${canvas.height}`);
  assert.equal(await size(), "1600x900");
  await tab.page.setViewportSize({ width: 700, height: 500 });
  await until("the canvas followed the window", async () => (await size()) === "1400x1000");
});

test("a hidden tab pauses a siege", async (context) => {
  const tab = await Tab.open(await newProfile(context), "#siege&seed=1");
  await tab.press("Space");
  await until("the siege was under way", async () => (await tab.saved("siege.save")).turns >= 2);
  await tab.hideAndShow();
  const paused = await tab.saved("siege.save");
  await sleep(2000);
  await tab.screenshot("siege_paused");
  assert.equal((await tab.saved("siege.save")).hash, paused.hash);
  await tab.press("p");
  await until("the siege went on", async () => (await tab.saved("siege.save")).turns > paused.turns);
});

test("one tap forecasts and a second confirms", chromiumOnly, async (context) => {
  const tab = await Tab.open(await newProfile(context, { hasTouch: true }), "#seed=1");
  await tab.press("Space");
  await untilTurn(tab, 1);
  const before = (await tab.saved()).hash;
  // A tile beside the hero.
  await tab.page.touchscreen.tap(528, 360);
  await tab.frames();
  await tab.screenshot("first_tap");
  await tab.hideAndShow();
  assert.equal((await tab.saved()).hash, before);
  await tab.page.touchscreen.tap(528, 360);
  await until("the second tap acted", async () => (await tab.saved()).hash !== before);
});

test("the player is told when storage is full or refused, and can still download the save", chromiumOnly, async (context) => {
  const full = await Tab.open(await newProfile(context));
  const tools = await full.page.context().newCDPSession(full.page);
  const origin = new URL(site).origin;
  await tools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await full.page.evaluate(() => (location.hash = "seed=1"));
  await untilTold(full, "storage is full");
  await full.screenshot("storage_full");

  const profile = await newProfile(context);
  await profile.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  const refused = await Tab.open(profile, "#seed=2");
  await untilTold(refused, "does not let Carom store");
  assert.equal(describeSave(await refused.download("run.save")).seed, 2);
});

test("saving goes on after the browser has closed the database, or has emptied it", chromiumOnly, async (context) => {
  const profile = await newProfile(context);
  await profile.addInitScript(() => {
    const transaction = IDBDatabase.prototype.transaction;
    IDBDatabase.prototype.transaction = function (names, mode) {
      if (mode === "readwrite") {
        addEventListener("close-database", () => this.close());
      }
      return transaction.call(this, names, mode);
    };
    // The blank page with which a tab begins has no storage.
    if (navigator.storage) {
      navigator.storage.persist = async () => (console.log("asked to persist"), true);
    }
  });
  const tab = await Tab.open(profile, "#seed=1");
  await tab.press("F11", "Space");
  await untilTurn(tab, 1);
  await untilWarned(tab, "asked to persist");

  await tab.page.evaluate(() => dispatchEvent(new Event("close-database")));
  await tab.press("Space");
  await untilTurn(tab, 2);
  await tab.page.getByRole("alert").waitFor({ state: "hidden" });

  const settings = String(await tab.stored("settings.toml"));
  assert.match(settings, /full_screen = true/);
  const tools = await profile.newCDPSession(tab.page);
  await tools.send("Storage.clearDataForOrigin", { origin: new URL(site).origin, storageTypes: "indexeddb" });
  await until("a file that had not changed was stored again", async () => String(await tab.stored("settings.toml")) === settings);
  await tab.press("Space");
  await untilTurn(tab, 3);
});

test("a profile and settings that were downloaded can be put back in another browser", chromiumOnly, async (context) => {
  const first = await Tab.open(await newProfile(context));
  await first.click(240, 258); // Play
  await first.press("ArrowUp");
  await until("the lesson was solved", async () => (await first.stored("profile.toml")).includes("tutorial/1_dodge"));
  writeFileSync(`${scratch}/settings (1).toml`, "[display]\ntext_scale = 120\n");

  const second = await Tab.open(await newProfile(context));
  await second.drop(await first.download("profile.toml"));
  await until("the profile was back", async () => (await second.stored("profile.toml")).includes("tutorial/1_dodge"));
  await second.drop(`${scratch}/settings (1).toml`);
  await until("the settings were back", async () => (await second.stored("settings.toml")).includes("text_scale = 120"));
  await second.screenshot("put_back");
});
