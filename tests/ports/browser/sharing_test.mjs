// @ts-check
// One person paints a puzzle, and another solves it on a phone from a link.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Tab, newProfile, shutDown, site, until } from "./tab.mjs";

after(shutDown);

/** @param {Tab} tab @returns {Promise<string>} */
async function sharedLink(tab) {
  await tab.page.getByRole("heading", { name: "Share" }).waitFor();
  const link = await tab.page.getByLabel("A link to copy").inputValue();
  await tab.page.getByRole("button", { name: "Close" }).click();
  return link;
}

// Where the foe, Fire and the Share of a solved puzzle are.
const phones = [
  { viewport: { width: 390, height: 844 }, foe: [219, 460], fire: [316, 816], share: [310, 636] },
  { viewport: { width: 844, height: 390 }, foe: [446, 195], fire: [800, 362], share: [540, 324] },
];

test("a puzzle from the workshop is solved by touch in an empty profile, on a phone held either way", async (context) => {
  const author = await Tab.open(await newProfile(context));
  await author.click(160, 540); // Workshop
  await author.click(144, 22); // Puzzle
  await author.click(150, 69); // Foes
  await author.click(128, 148); // a common one
  await author.click(60, 546); // with a hull of 1
  await author.click(840, 345); // in the hero's lane
  await author.screenshot("workshop");
  await author.click(1044, 22); // Save
  await author.press("Tab");
  await author.page.keyboard.type("Across the hall");
  await author.choose("Enter");
  await until("the puzzle was saved", async () => (await author.stored("mods/workshop/scenarios/my_room.toml")).includes("par = 1"));
  await author.click(1136, 22); // Share
  await author.screenshot("share");
  const link = await sharedLink(author);
  context.diagnostic(`${link.length - site.length} characters`);
  assert.ok(link.startsWith(`${site}#room=`) && link.length < site.length + 400);

  for (const { viewport, foe, fire, share } of phones) {
    const solver = await Tab.open(await newProfile(context, { viewport, deviceScaleFactor: 2, hasTouch: true }), new URL(link).hash);
    await until("the puzzle arrived", async () => (await solver.stored("scenarios/link.toml")).includes("Across the hall"));
    await solver.touch(foe);
    await solver.screenshot(`phone_${viewport.width}_aimed`);
    await solver.touch(fire);
    // Only a puzzle that has been solved has this button.
    await until("it was solved", async () => {
      await solver.screenshot(`phone_${viewport.width}_solved`);
      await solver.touch(share);
      return solver.page.locator("#share").isVisible();
    });
    assert.equal(await sharedLink(solver), link);
  }
});

test("a link is followed once, and its save can be deleted in Files", async (context) => {
  const tab = await Tab.open(await newProfile(context), "#seed=7");
  await tab.press("Space");
  await until("a turn was stored", async () => (await tab.saved()).turns === 1);
  await tab.reload();
  assert.equal(new URL(tab.page.url()).hash, "");
  await tab.click(160, 586); // Files
  for (const words of ["Delete", "Delete for good"]) {
    await tab.page.getByLabel("Delete run.save", { exact: true }).getByText(words, { exact: true }).click();
  }
  await tab.screenshot("files");
  await until("the save and its backup had gone", async () => (await tab.stored("run.save")).length + (await tab.stored("run.save.bak")).length === 0);
});
