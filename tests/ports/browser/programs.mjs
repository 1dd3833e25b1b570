// @ts-check
// The two builds of carom-lab, and a folder for the files that they are given.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";

export const scratch = mkdtempSync(`${tmpdir()}/carom-`);
process.on("exit", () => rmSync(scratch, { recursive: true }));

/** Throws unless the program succeeds. @param {string} program @param {string[]} words @returns {any} */
const json = (program, words) => JSON.parse(execFileSync(program, [...words, "--json"], { encoding: "utf8", stdio: "pipe" }));

/** @param {string[]} words */
export const nativeLab = (...words) => json(`${process.env.CAROM_BIN}/carom-lab`, words);

/** @param {string[]} words */
export const nodeLab = (...words) => json(process.execPath, ["build-web/bin/carom-lab.js", ...words]);
