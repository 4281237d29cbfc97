#!/usr/bin/env -S node --test-reporter=tap
// The paste page gives the tools' own bytes for each sample, real game and forgery. Reviews are
// slow, so one log in ONE_IN is taken.
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { resolve } from "node:path";
import { assertSame, chooseFile, inBoth, offeredPage, pageAfter, pageFrom } from "./browsers.js";

const every = Number(process.env.ONE_IN ?? 20);
const folders = ["samples", `${process.env.SHARED}/app-logs`, `${process.env.SHARED}/forgeries`];

const logsIn = (folder) =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = resolve(folder, entry.name);
    return entry.isDirectory() ? logsIn(path) : /\.(txt|srn)$/.test(path) ? [path] : [];
  });

for (const folder of folders.filter(existsSync)) {
  const cases = logsIn(folder)
    .filter((_, index) => index % every === 0)
    .map((path) => ({
      path,
      pages: ["sr-show", "sr-review"].map((tool) => pageFrom(tool, readFileSync(path))),
    }));
  inBoth(`the same pages as the tools for ${cases.length} logs in ${folder}`, async (page) => {
    for (const { path, pages } of cases) {
      assertSame(await pageAfter(page, () => chooseFile(page, path)), pages[0], path);
      assertSame(await offeredPage(page, 1), pages[1], `the review of ${path}`);
    }
  });
}
