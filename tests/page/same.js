#!/usr/bin/env -S node --test-reporter=tap
// The paste page gives the tools' own bytes for each sample, real game and forgery. Reviews are
// slow, so only one in REVIEW_EVERY is compared.
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { resolve } from "node:path";
import { assertSame, chooseFile, inBoth, pageAfter, pageFrom } from "./browsers.js";

const every = Number(process.env.REVIEW_EVERY ?? 25);
const folders = ["samples", `${process.env.SHARED}/app-logs`, `${process.env.SHARED}/forgeries`];

const logsIn = (folder) =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = resolve(folder, entry.name);
    return entry.isDirectory() ? logsIn(path) : /\.(txt|srn)$/.test(path) ? [path] : [];
  });

for (const folder of folders.filter(existsSync)) {
  const cases = logsIn(folder).map((path, index) => {
    const tools = index % every ? ["sr-show"] : ["sr-show", "sr-review"];
    return { path, pages: tools.map((tool) => pageFrom(tool, readFileSync(path))) };
  });
  inBoth(`the same pages as the tools for ${cases.length} logs in ${folder}`, async (page) => {
    for (const { path, pages } of cases) {
      await pageAfter(page, () => chooseFile(page, path), pages.length > 1);
      const offered = await page.evaluate(() => Promise.all(window.offered.map((b) => b.text())));
      pages.forEach((expected, index) => assertSame(offered[index], expected, path));
    }
  });
}
