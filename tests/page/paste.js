#!/usr/bin/env -S node --test-reporter=tap
// The paste page, as a player uses it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import {
  PAGE,
  assertSame,
  chooseFile,
  folder,
  inBoth,
  offeredPage,
  pageAfter,
  pageFrom,
  picture,
} from "./browsers.js";

const requests = [];
const host = createServer((request, response) => {
  requests.push(request.url);
  response.setHeader("Content-Type", "text/html").end(readFileSync(PAGE));
});
await once(host.listen(0, "127.0.0.1").unref(), "listening");

const run = (program, options) => execFileSync(program, options.split(" "), { stdio: "pipe" });
const appLog = readFileSync("samples/app-log.txt", "utf8");
const forged = readFileSync("samples/app-log-forged.txt", "utf8");
const three = run("sr-record", "--seed=a --games=3 --turn-limit=8 --format=srl -o -");
const underVariant = run(
  `${process.env.BUILD}/tests/mimic/mimic`,
  "--seed=a --sets=core --variant=viper-draws",
);

function saved(name, bytes) {
  writeFileSync(`${folder}/${name}`, bytes);
  return `${folder}/${name}`;
}
const threePath = saved("three.srl", three);

const textOf = (page, selector) => page.$eval(selector, (element) => element.textContent);
const valueOf = (page, selector) => page.$eval(selector, (element) => element.value);
const isShown = (page, selector) => page.$eval(selector, (element) => element.offsetHeight > 0);
const addressOf = (page) => page.evaluate(() => location.hash);
const shown = (page, selector) => page.waitForSelector(selector, { visible: true });
const reload = (page) => page.reload().then(() => shown(page, "#table"));
const trySample = (page, isReviewed) => pageAfter(page, () => page.click("#sample"), isReviewed);
const give = (page, path) => pageAfter(page, () => chooseFile(page, path));
const says = (page, selector, part) =>
  page.waitForFunction(
    (where, what) => document.querySelector(where).textContent.includes(what),
    {},
    selector,
    part,
  );

async function withControl(page, key) {
  await page.keyboard.down("Control");
  await page.keyboard.press(key);
  await page.keyboard.up("Control");
}

/** Through the browser's own clipboard, to whatever has the focus. */
async function paste(page, text) {
  await page.evaluate((copied) => {
    document.oncopy = (event) => {
      event.clipboardData.setData("text/plain", copied);
      event.preventDefault();
    };
  }, text);
  await withControl(page, "c");
  await withControl(page, "v");
}

function drop(page, ...texts) {
  return page.evaluate((contents) => {
    const dataTransfer = new DataTransfer();
    for (const text of contents) dataTransfer.items.add(new File([text], "dropped.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, texts);
}

test("the page is within 3 MB, and has its libraries' notices", () => {
  assert.ok(statSync(PAGE).size <= 3e6);
  for (const holder of [
    "Lehtinen",
    "Frank Denis",
    "Meta Platforms",
    "Unicode",
    "Collet",
    "Felker",
  ]) {
    assert.ok(readFileSync(PAGE, "utf8").includes(holder), holder);
  }
});

inBoth("a paste is shown at once, then reviewed, and the next takes its place", async (page) => {
  await picture(page, "empty");
  await page.focus("#log");
  const review = await pageAfter(page, () => paste(page, appLog), true);
  assertSame(review, pageFrom("sr-review", appLog));
  assert.equal(await textOf(page, "#verdict"), "legal");
  for (const part of ["#story", "#table", "#review"]) assert.ok(await isShown(page, part), part);
  for (const part of ["#box", "#reviewing", "#games", "#variants", "#suggested"]) {
    assert.ok(!(await isShown(page, part)), part);
  }
  await picture(page, "reviewed");
  await page.keyboard.press("ArrowRight");
  await says(page, "#caption", "Scout");
  await page.click("#another");
  await pageAfter(page, () => paste(page, forged));
  assert.equal(await textOf(page, "#verdict"), "illegal");
  assert.equal(await valueOf(page, "#log"), forged);
});

inBoth("the replay is there while the review tells of its progress", async (page) => {
  await page.$eval("#progress", (bar) => {
    window.shares = [];
    const note = () =>
      document.getElementById("table").offsetHeight &&
      bar.offsetHeight &&
      window.shares.push(bar.value);
    new MutationObserver(note).observe(bar, { attributes: true });
  });
  await trySample(page, true);
  const shares = await page.evaluate(() => window.shares);
  assert.deepEqual([shares[0], shares.at(-1)], [0, 1]);
  assert.ok(shares.some((share) => share > 0.2 && share < 0.8));
});

inBoth("a paste or a drop works anywhere on the page", async (page) => {
  assertSame(await pageAfter(page, () => paste(page, appLog)), pageFrom("sr-show", appLog));
  await page.waitForFunction(() => window.working.size === 0);
  assertSame(await pageAfter(page, () => drop(page, forged)), pageFrom("sr-show", forged));
  await drop(page, appLog, forged);
  await says(page, "#complaint", "one file at a time");
});

inBoth("Save downloads what sr-review gives, under the players' names", async (page) => {
  await trySample(page, true);
  await page.click("#save");
  const path = `${folder}/${await textOf(page, "#title")}.html`;
  for (let tries = 0; tries < 200 && !statSync(path, { throwIfNoEntry: false })?.size; tries++) {
    await setTimeout(50);
  }
  assertSame(readFileSync(path, "utf8"), pageFrom("sr-review", appLog));
  rmSync(path);
});

inBoth("the address and Back work, also after a reload; a new game starts afresh", async (page) => {
  await trySample(page, true);
  const start = await textOf(page, "#caption");
  await page.evaluate(() => (location.hash = "#turn-3"));
  await says(page, "#caption", "Turn 3,");
  await page.click("#turn-next");
  assert.equal(await addressOf(page), "#turn-4");
  await reload(page);
  await shown(page, "#story");
  assert.match(await textOf(page, "#caption"), /^Turn 4,/);
  assert.equal(await valueOf(page, "#log"), appLog);
  await page.evaluate(() => history.back());
  await says(page, "#caption", "Turn 3,");
  await page.click("#another");
  await trySample(page);
  assert.deepEqual([await addressOf(page), await textOf(page, "#caption")], ["", start]);
});

inBoth("a card's text shows under the pointer", async (page) => {
  await trySample(page, true);
  await page.hover('#transcript [data-card="Cutter"]');
  await shown(page, "#card-text");
  assert.match(await textOf(page, "#card-text"), /Cutter.*Authority/s);
});

inBoth("several games are listed, and choosing one calls off the other's review", async (page) => {
  await give(page, threePath);
  await shown(page, "#games");
  assert.match(await textOf(page, "#games"), /^1\. .*2\. .*3\. .* against .*: legal, \d+ turns$/);
  const chooseTwice = (list) => {
    for (list.value of ["2", "3"]) list.dispatchEvent(new Event("change"));
    return window.working.size;
  };
  assert.equal(await page.$eval("#games", chooseTwice), 1);
  const third = await offeredPage(page, 1);
  assertSame(third, pageFrom("sr-review", three, "--game=3"));
  assert.equal(await page.evaluate(() => window.working.size), 0);
  await reload(page);
  await shown(page, "#games");
  assert.equal(await valueOf(page, "#games"), "3");
});

inBoth("a variant that the verdict names is a tap away, and can be taken back", async (page) => {
  await give(page, saved("variant.txt", underVariant));
  await shown(page, "#review");
  assert.equal(await textOf(page, "#suggested"), "Judge under Viper Draws");
  await picture(page, "variant");
  const judged = await pageAfter(page, () => page.click("#suggested"));
  assertSame(judged, pageFrom("sr-show", underVariant, "--variant=viper-draws"));
  await reload(page);
  assert.equal(await textOf(page, "#verdict"), "legal");
  await page.select("#variants", "");
  await says(page, "#verdict", "unsupported");
});

inBoth("bad input gets the tools' message, and the text stays", async (page) => {
  await page.click("#show");
  await says(page, "#complaint", "Paste a log first");
  await page.type("#log", "<b>no log");
  await page.click("#show");
  await says(page, "#complaint", "no game found: this is no .srl, .srn or battle log");
  assert.equal(await valueOf(page, "#log"), "<b>no log");
  await picture(page, "refused");
  await trySample(page);
  assert.ok(!(await isShown(page, "#complaint")));
  await chooseFile(page, saved("<i>empty.txt", ""));
  await says(page, "#complaint", "<i>empty.txt: This log is unreadable: no game found: the file");
  assert.deepEqual([await isShown(page, "#box"), await isShown(page, "#table")], [true, false]);
});

inBoth("a log at the limit is shown and kept, and a longer one is refused", async (page) => {
  const longest = appLog.padEnd(2 * 2 ** 20, "\n");
  await give(page, saved("longest.txt", longest));
  await reload(page);
  await chooseFile(page, saved("long.txt", `${longest}\n`));
  await says(page, "#complaint", "long.txt is over this page's limit of 2 MB");
});

inBoth("a name is never markup", async (page) => {
  const name = "</script><img src=x>é";
  const log = `${run("sr-record", "--seed=a --names=Ana,Bo --turn-limit=2 --format=srn -o -")}`;
  await give(page, saved("names.srn", log.replace("Ana", name).repeat(2)));
  await says(page, "#games", name);
  await says(page, "#title", name);
  assert.equal(await page.$("img"), null);
});

async function assertFitsPhone(page, name) {
  const faults = await page.evaluate(() => {
    const { scrollWidth, clientWidth } = document.documentElement;
    const targets = document.querySelectorAll("#bar > :not(label), #ways > *, summary");
    const small = [...targets].filter(
      (target) => target.offsetHeight && Math.min(target.offsetWidth, target.offsetHeight) < 44,
    );
    return [...small.map(({ id }) => id), ...(scrollWidth > clientWidth ? ["sideways"] : [])];
  });
  await picture(page, `phone-${name}`);
  assert.deepEqual(faults, [], name);
}

inBoth("at 320 px nothing scrolls sideways, and controls are 44 px", async (page) => {
  await page.setViewport({ width: 320, height: 640 });
  await assertFitsPhone(page, "empty");
  await page.click("summary");
  await assertFitsPhone(page, "licences");
  await trySample(page, true);
  await assertFitsPhone(page, "reviewed");
  await give(page, threePath);
  await shown(page, "#games");
  await assertFitsPhone(page, "list");
  await give(page, saved("variant.txt", underVariant));
  await assertFitsPhone(page, "variant");
  await page.click("#another");
  await assertFitsPhone(page, "unfolded");
});

inBoth(
  "a static host is asked for the page alone",
  async (page) => {
    await trySample(page, true);
    assert.deepEqual(requests.splice(0), ["/starlog.html"]);
  },
  `http://127.0.0.1:${host.address().port}/starlog.html`,
);
