#!/usr/bin/env node
// The replay page in Chromium. With SCREENSHOTS set to a folder, it also saves pictures there.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, existsSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { chromium } from "playwright-core";

const folder = mkdtempSync(`${tmpdir()}/starlog-`);
const executablePath = execFileSync("sh", ["-c", "command -v chromium"], {
  encoding: "utf8",
}).trim();
const browser = await chromium.launch({
  executablePath,
  args: ["--disable-background-networking"],
});
const page = await browser.newPage({ viewport: { width: 1280, height: 1000 } });
const troubles = [];
page.on("pageerror", (error) => troubles.push(error.message));
page.on("request", (request) => request.url().startsWith("file:") || troubles.push(request.url()));
let count = 0;

async function open(tool, log, hash = "", ...options) {
  const file = `${folder}/${count}-${Math.random()}.html`;
  writeFileSync(
    file,
    spawnSync(tool, ["--format", "html", ...options, "-"], { input: log, maxBuffer: 1e8 }).stdout,
  );
  await page.goto(`file://${file}${hash}`);
}

async function test(name, body) {
  count++;
  try {
    await body();
    assert.deepEqual(troubles.splice(0), []);
    console.log(`ok ${count} - ${name}`);
  } catch (error) {
    console.log(`not ok ${count} - ${name}\n# ${error.message}`);
  }
}

const caption = () => page.textContent("#caption");
const picture = (name, fullPage) =>
  process.env.SCREENSHOTS &&
  page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png`, fullPage });
const appLog = readFileSync("samples/app-log.txt", "utf8");
const seeded = readFileSync("samples/event/logs/r2-ana-cy.srn");

await test("keys, buttons and the slider step through a game", async () => {
  await open("sr-show", appLog);
  await page.keyboard.press("ArrowRight");
  assert.equal(await caption(), "Turn 1, Ana: plays Scout: +1 Trade");
  await page.keyboard.press("ArrowDown");
  await page.click("#turn-next");
  assert.match(page.url(), /#turn-3$/);
  await page.click("#back");
  assert.equal(await caption(), "Turn 2, Bo: ends the turn: draws 5");
  await page.fill("#slider", "4");
  assert.equal(await caption(), "Turn 1, Ana: buys Cutter: -2 Trade");
});

await test("a link opens at its turn, with the table and the decks", async () => {
  await open("sr-show", appLog, "#turn-7");
  assert.match(
    await page.textContent("#table"),
    /Ana49 Authority.*Battle Station3Machine Cult outpost 5/,
  );
  assert.match(await page.textContent("#decks"), /Ana: 13 cards.*ScrappedScout/);
});

await test("a click on a chart goes to that turn", async () => {
  const chart = page.locator("#charts svg").first();
  await chart.click({ position: { x: (await chart.boundingBox()).width - 8, y: 40 } });
  assert.match(await caption(), /^Turn 8/);
  assert.equal(await page.locator("#charts svg").count(), 5);
});

await test("an illegal game opens at its fault", async () => {
  await open("sr-show", readFileSync("samples/app-log-forged.txt"));
  assert.match(await caption(), /^Turn 7/);
  assert.match(await page.textContent("#fault"), /outpost Battle Station is still in play/);
});

await test("a name stays text", async () => {
  const name = "</script><img src=x onerror=alert(1)>";
  await open("sr-show", appLog.replaceAll("Ana", name));
  assert.equal(await page.textContent("h1"), `${name} against Bo`);
  assert.equal(await page.locator("img").count(), 0);
});

await test("a review is added to the page", async () => {
  await open("sr-review", readFileSync("samples/puzzle.srn"));
  assert.match(await page.textContent("#review"), /Ana could have won/);
});

await test("it fits a phone, in light and dark", async () => {
  await open("sr-review", seeded, "#turn-17");
  for (let step = 0; step < 6; step++) await page.keyboard.press("ArrowRight");
  await picture("desktop", true);
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await background();
  await page.setViewportSize({ width: 375, height: 1400 });
  await page.emulateMedia({ colorScheme: "dark" });
  await picture("phone", false);
  assert.notEqual(await background(), light);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
});

await test("an audit's site leads from each finding to its evidence", async () => {
  const lines = seeded.toString().split("\n");
  const parted = lines.slice(0, lines.findIndex((line) => /^turn 15\b/.test(line)) + 1);
  writeFileSync(`${folder}/other.srn`, `${parted.join("\n")}\nconcede\n`);
  const sheet = readFileSync("samples/event/corrected.csv", "utf8").replace(/,forged log.*/, ",");
  writeFileSync(`${folder}/results.csv`, `${sheet}Final,Cy,Dee,Cy,W/O,,<b>late</b>\n`);
  spawnSync("sr-audit", [
    `--results=${folder}/results.csv`,
    "--aliases=samples/event/aliases.csv",
    "--tiebreaks=omw,gw,ogw",
    `--pages=${folder}/site`,
    "samples/event/logs",
    `${folder}/other.srn`,
  ]);
  await page.goto(`file://${folder}/site/index.html`);
  await picture("audit-phone", true);
  const fits = (element) => element.scrollWidth <= element.clientWidth;
  assert.ok(await page.locator("html").evaluate(fits));
  assert.ok(await page.locator("#standings .scroll").evaluate(fits));
  await page.setViewportSize({ width: 1000, height: 1000 });
  await page.emulateMedia({ media: "print" });
  await picture("audit-print", true);
  assert.equal(await page.evaluate(() => getComputedStyle(document.body).color), "rgb(0, 0, 0)");
  await page.emulateMedia({ media: "screen", colorScheme: "light" });
  await picture("audit", true);
  assert.deepEqual(await page.locator("#open h3").allTextContents(), ["Round 2", "Round 5"]);
  assert.match(await page.textContent("#settled"), /Ruling: both agreed to Frontiers/);
  assert.match(await page.textContent("#standings tbody tr"), /^1Cywon Final/);
  assert.match(await page.textContent("body"), /<b>late<\/b>/);
  const [left, right] = await page.locator(".parting").all();
  assert.match(await left.textContent(), /concede/);
  assert.ok((await left.boundingBox()).x < (await right.boundingBox()).x);
  await page.click(".sides a");
  assert.match(await caption(), /^Turn 15/);
  await page.goBack();
  await page.click("#open >> text=r5-ana-bo.txt");
  assert.match(await caption(), /^Turn 7/);
  assert.match(await page.textContent("#fault"), /outpost Battle Station/);
});

const real = ["core", "fleets", "extras"].map((name) => `${process.env.SHARED}/app-logs/${name}`);
for (const logs of real.filter(existsSync)) {
  await test(`each real game of ${logs.split("/").pop()} renders to its end`, async () => {
    for (const name of readdirSync(logs)) {
      await open("sr-show", readFileSync(`${logs}/${name}`), "#turn-999");
      assert.match(await caption(), /^Turn \d+/);
    }
  });
}

console.log(`1..${count}`);
await browser.close();
rmSync(folder, { recursive: true });
