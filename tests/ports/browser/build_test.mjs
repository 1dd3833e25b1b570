// @ts-check
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { nativeLab, nodeLab, scratch } from "./programs.mjs";

test("a whole run has the same hashes natively and under Node", (context) => {
  const replay = `${scratch}/whole.replay`;
  const played = nativeLab("autoplay", "--seeds", "1", "--bot", "planner", "--record", replay);
  assert.match(played.result, /^(won|lost)$/);
  assert.ok(played.arena > 1);
  const watched = nodeLab("replay", replay);
  assert.equal(watched.passed, true);
  assert.equal(watched.hash, played.hash);
  context.diagnostic(`${played.result} in arena ${played.arena} after ${played.turns} turns, hash ${watched.hash}`);
});

test("a bot decides alike under Node, and the save that it writes there opens natively", () => {
  const save = `${scratch}/node.save`;
  const opening = ["autoplay", "--seeds", "2", "--bot", "planner", "--turns", "20"];
  const played = nodeLab(...opening, "--save", save);
  assert.equal(played.turns, 20);
  assert.equal(played.hash, nativeLab(...opening).hash);
  assert.equal(played.hash, nativeLab("autoplay", "--load", save, "--turns", "0").hash);
});

test("the site is under 4 MB when gzipped", (context) => {
  const files = readdirSync("build-web/site", { recursive: true }).filter((name) => name.includes("."));
  const sizes = files.map((name) => gzipSync(readFileSync(`build-web/site/${name}`)).length);
  const total = sizes.reduce((sum, size) => sum + size);
  context.diagnostic(`${total} bytes`);
  assert.ok(total < 4_000_000);
});
