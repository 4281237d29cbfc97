// For tests of the paste page, which run in Chromium and in Firefox. With SCREENSHOTS set to a
// folder, pictures are saved there.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";

export const PAGE = `${process.env.BUILD}/starlog.html`;
/** For scratch files, and downloads. */
export const folder = mkdtempSync(`${tmpdir()}/starlog-`);

const pathOf = (name) =>
  execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim();
const browsers = {
  Chromium: await puppeteer.launch({
    executablePath: pathOf("chromium"),
    downloadBehavior: { policy: "allow", downloadPath: folder },
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      ...(process.getuid() === 0 ? ["--no-sandbox"] : []),
    ],
  }),
  Firefox: await puppeteer.launch({
    browser: "firefox",
    executablePath: pathOf("firefox-esr"),
    extraPrefsFirefox: {
      "browser.download.folderList": 2,
      "browser.download.dir": folder,
      "browser.download.alwaysOpenPanel": false,
      "network.captive-portal-service.enabled": false,
      "network.connectivity-service.enabled": false,
      "network.dns.disabled": true,
    },
  }),
};
after(() => Promise.all(Object.values(browsers).map((browser) => browser.close())));
after(() => rmSync(folder, { recursive: true }));

/** Runs in the page. `offered` gets the latest game's pages to save, and `working` the workers. */
function watch() {
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => {
    if (blob.type === "text/html") window.offered?.push(blob);
    return createObjectURL(blob);
  };
  window.working = new Set();
  window.Worker = class extends Worker {
    constructor(script) {
      super(script);
      window.working.add(this);
      window.offered = [];
    }
    terminate() {
      window.working.delete(this);
      super.terminate();
    }
  };
  document.addEventListener("securitypolicyviolation", ({ blockedURI }) => {
    throw new Error(`the page asked for ${blockedURI}`);
  });
}

async function withPage(browser, body, address) {
  const page = await browser.newPage();
  const troubles = [];
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("request", (sent) => {
    if (!sent.url().startsWith(address) && !/^(blob|data):/.test(sent.url())) {
      troubles.push(sent.url());
    }
  });
  try {
    await page.setViewport({ width: 1280, height: 720 });
    await page.evaluateOnNewDocument(watch);
    await page.goto(address);
    await body(page);
    assert.deepEqual(troubles, []);
  } finally {
    await page.close();
  }
}

/** The body gets the paste page, once in each browser. An error or a request fails the test. */
export function inBoth(name, body, address = `file://${PAGE}`) {
  for (const [brand, browser] of Object.entries(browsers)) {
    test(`${brand}: ${name}`, () => withPage(browser, body, address));
  }
}

/** The page that a tool makes of a log. */
export const pageFrom = (tool, input, ...options) =>
  spawnSync(tool, ["--format=html", ...options, "-"], { input, maxBuffer: 1e8 }).stdout.toString();

/** Waits for a page of the latest game: 0 is its replay, and 1 its review. */
export async function offeredPage(page, index) {
  await page.waitForFunction((at) => window.offered?.[at], { polling: 20, timeout: 120e3 }, index);
  return page.evaluate((at) => window.offered[at].text(), index);
}

/** The replay or the review of the game that the act brings up. */
export async function pageAfter(page, act, isReviewed = false) {
  await page.evaluate(() => delete window.offered);
  await act();
  return offeredPage(page, Number(isReviewed));
}

/** Pages are too long for assert to show how they differ. */
export function assertSame(actual, expected, what = "the page") {
  if (actual === expected) return;
  let at = 0;
  while (actual[at] === expected[at]) at++;
  const around = (text) => text.slice(Math.max(0, at - 100), at + 100);
  assert.equal(around(actual), around(expected), `${what} differs`);
}

export const chooseFile = async (page, path) => (await page.$("#file")).uploadFile(path);

export async function picture(page, name) {
  if (!process.env.SCREENSHOTS) return;
  const brand = Object.keys(browsers).find((key) => browsers[key] === page.browser());
  await page.screenshot({ path: `${process.env.SCREENSHOTS}/paste-${name}-${brand}.png` });
}
