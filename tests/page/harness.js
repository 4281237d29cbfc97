// For tests in a browser: pages from the tools, and checks that print TAP. With SCREENSHOTS set to
// a folder, pictures are saved there.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { chromium } from "playwright-core";

export const folder = mkdtempSync(`${tmpdir()}/starlog-`);
const browser = await chromium.launch({
  executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-background-networking"],
});
const troubles = [];
let count = 0;

export const LAPTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };

/** The body gets a new page on that device. An error or a request fails the test. */
export async function test(name, body, device = LAPTOP) {
  const page = await browser.newPage(device);
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("request", (sent) => sent.url().startsWith("file:") || troubles.push(sent.url()));
  count++;
  try {
    await body(page);
    assert.deepEqual(troubles.splice(0), []);
    console.log(`ok ${count} - ${name}`);
  } catch (error) {
    console.log(`not ok ${count} - ${name}\n# ${error.stack}`);
  }
  await page.close();
}

export async function finish() {
  console.log(`1..${count}`);
  await browser.close();
  rmSync(folder, { recursive: true });
}

let pages = 0;
export async function open(page, tool, log, hash = "", ...options) {
  const file = `${folder}/${pages++}.html`;
  const made = spawnSync(tool, ["--format=html", ...options, "-"], { input: log, maxBuffer: 1e8 });
  writeFileSync(file, made.stdout);
  await page.goto(`file://${file}${hash}`);
}

export const caption = (page) => page.textContent("#caption");
export const picture = (page, name, fullPage) =>
  process.env.SCREENSHOTS &&
  page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png`, fullPage });
export const scrollsSideways = (page) =>
  page.locator("html").evaluate((html) => html.scrollWidth > html.clientWidth);

export const sample = (name) => readFileSync(`samples/${name}`, "utf8");
export const hasShared = existsSync(`${process.env.SHARED}/app-logs`);
export const shared = (name) => readFileSync(`${process.env.SHARED}/${name}`);
