// @ts-check
// The site as it is really hosted: over an older release, in a frame, from a disk, and with files missing.
import assert from "node:assert/strict";
import { cpSync, readFileSync, readdirSync, renameSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { after, test } from "node:test";
import { Tab, newProfile, origin, shutDown, until } from "./tab.mjs";

after(shutDown);

const build = readFileSync("build-web/site/build.txt", "utf8").trim();

/** @param {string} name @returns {string} the folder */
function copyOfSite(name) {
  const folder = `build-web/copies/${name}`;
  rmSync(folder, { recursive: true, force: true });
  cpSync("build-web/site", folder, { recursive: true });
  return folder;
}

test("a player who has an older build in the cache gets the new one, and keeps the run", async (context) => {
  const folder = copyOfSite("upgrade");
  renameSync(`${folder}/${build}`, `${folder}/older`);
  for (const name of ["index.html", "build.txt"]) {
    writeFileSync(`${folder}/${name}`, readFileSync(`${folder}/${name}`, "utf8").replaceAll(build, "older"));
  }
  // A browser keeps a file without asking for a tenth of its age.
  readdirSync(folder, { recursive: true }).forEach((name) => utimesSync(`${folder}/${name}`, 1e9, 1e9));
  const profile = await newProfile(context);
  const before = await Tab.open(profile, "#seed=4", `${origin}/copies/upgrade/`);
  assert.equal(await before.page.getAttribute("body", "data-build"), "older");
  await until("the run was stored", async () => (await before.saved()).seed === 4);
  await before.page.close();

  copyOfSite("upgrade");
  const tab = new Tab(await profile.newPage());
  await tab.page.goto(`${origin}/copies/upgrade/`, { waitUntil: "commit" });
  await tab.page.locator(`body[data-build="${build}"] #curtain[hidden]`).waitFor({ state: "attached" });
  await tab.look();
  await tab.choose("Enter");
  await tab.press("Space");
  await until("the run went on", async () => (await tab.saved()).turns === 1);
});

test("in a frame, a click gives the game the keyboard", async (context) => {
  const frame = '<iframe src="../site/#seed=1" width="1200" height="660" sandbox="allow-scripts allow-same-origin"></iframe>';
  copyOfSite("framed");
  writeFileSync("build-web/copies/frame.html", `<!doctype html><link rel="icon" href="../site/carom.svg"><input autofocus>${frame}`);
  const tab = new Tab(await (await newProfile(context)).newPage());
  await tab.page.goto(`${origin}/copies/frame.html`);
  await until("the run was stored", async () => (await tab.saved()).turns === 0);
  await tab.click(60, 400);
  await tab.press("Space");
  await until("the key was taken", async () => (await tab.saved()).turns === 1);
  assert.equal(await tab.page.inputValue("input"), "");
});

test("from a disk, or with a script missing, the page says why it cannot start", async (context) => {
  const profile = await newProfile(context, {}, { faultsAreExpected: true });
  const page = await profile.newPage();
  await page.goto(`file://${resolve("build-web/site/index.html")}`);
  await page.getByText("from a file on disk").waitFor();
  for (const [index, missing] of ["start.js", `${build}/storage.js`].entries()) {
    rmSync(`${copyOfSite(`lacking${index}`)}/${missing}`);
    await page.goto(`${origin}/copies/lacking${index}/`);
    await page.getByText("some of its files are missing").waitFor();
  }
});

test("the browser keeps its own shortcuts, and a key is named as the keyboard has it", async (context) => {
  const tab = await Tab.open(await newProfile(context), "#seed=1");
  /** @param {KeyboardEventInit} key */
  const taken = (key) =>
    tab.page.evaluate((/** @type {any} */ init) =>
      !document.body.dispatchEvent(new KeyboardEvent("keydown", { ...init, bubbles: true, cancelable: true })), key);
  for (const key of [{ key: "F5" }, { key: "F12" }, { key: "f", metaKey: true }, { key: "ArrowLeft", altKey: true }]) {
    assert.equal(await taken({ ...key, code: key.key === "f" ? "KeyF" : key.key }), false, key.key);
  }
  assert.equal(await taken({ key: "Tab", code: "Tab" }), true);

  await taken({ key: "a", code: "KeyQ" });
  const named = await tab.page.evaluate(async (/** @type {string} */ folder) => {
    const { keyInPlaceOf } = await import(`${location.pathname}${folder}/keys.js`);
    return String.fromCharCode(keyInPlaceOf("q".charCodeAt(0)));
  }, build);
  assert.equal(named, "a");
});
