#!/usr/bin/env node
// An audit's pages in Chromium.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { caption, finish, folder, picture, sample, test } from "./harness.js";

await test("an audit's site leads from each finding to its evidence", async (page) => {
  const lines = sample("event/logs/r2-ana-cy.srn").split("\n");
  const parted = lines.slice(0, lines.findIndex((line) => /^turn 15\b/.test(line)) + 1);
  writeFileSync(`${folder}/other.srn`, `${parted.join("\n")}\nconcede\n`);
  const sheet = sample("event/corrected.csv").replace(/,forged log.*/, ",");
  writeFileSync(`${folder}/results.csv`, `${sheet}Final,Cy,Dee,Cy,W/O,,<b>late</b>\n`);
  spawnSync("sr-audit", [
    `--results=${folder}/results.csv`,
    "--aliases=samples/event/aliases.csv",
    "--tiebreaks=omw,gw,ogw",
    `--pages=${folder}/site`,
    "samples/event/logs",
    `${folder}/other.srn`,
  ]);
  await page.setViewportSize({ width: 375, height: 1400 });
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto(`file://${folder}/site/index.html`);
  await picture(page, "audit-phone", true);
  const fits = (element) => element.scrollWidth <= element.clientWidth;
  assert.ok(await page.locator("html").evaluate(fits));
  assert.ok(await page.locator("#standings .scroll").evaluate(fits));
  await page.setViewportSize({ width: 1000, height: 1000 });
  await page.emulateMedia({ media: "print" });
  await picture(page, "audit-print", true);
  assert.equal(await page.evaluate(() => getComputedStyle(document.body).color), "rgb(0, 0, 0)");
  await page.emulateMedia({ media: "screen", colorScheme: "light" });
  await picture(page, "audit", true);
  assert.deepEqual(await page.locator("#open h3").allTextContents(), ["Round 2", "Round 5"]);
  assert.match(await page.textContent("#settled"), /Ruling: both agreed to Frontiers/);
  assert.match(await page.textContent("#standings tbody tr"), /^1Cywon Final/);
  assert.match(await page.textContent("body"), /<b>late<\/b>/);
  const [left, right] = await page.locator(".parting").all();
  assert.match(await left.textContent(), /concede/);
  assert.ok((await left.boundingBox()).x < (await right.boundingBox()).x);
  await page.click(".sides a");
  assert.match(await caption(page), /^Turn 15/);
  await page.goBack();
  await page.click("#open >> text=r5-ana-bo.txt");
  assert.match(await caption(page), /^Turn 7/);
  assert.match(await page.textContent("#fault"), /outpost Battle Station/);
});

await finish();
