#!/usr/bin/env node
// The replay page in Chromium.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import {
  LAPTOP,
  PHONE,
  caption,
  finish,
  hasShared,
  open,
  picture,
  sample,
  scrollsSideways,
  shared,
  test,
} from "./harness.js";

const appLog = sample("app-log.txt");
const seeded = sample("event/logs/r2-ana-cy.srn");
const record = (...options) =>
  spawnSync("sr-record", [...options, "--format=srn", "-o", "-"]).stdout;
const rout = record("--seed=a", "--players=random,greedy", "--names=Ana,Bo");

/** True if all of the element can be seen, clear of the dock. */
const isInSight = (page, selector) =>
  page
    .locator(selector)
    .first()
    .evaluate((element) => {
      const { top, bottom } = element.getBoundingClientRect();
      const dock = document.getElementById("dock");
      const floor = dock.contains(element) ? innerHeight : dock.getBoundingClientRect().top;
      return bottom > top && top >= 0 && bottom <= floor + 1;
    });

await test("keys, buttons and the slider step through a game", async (page) => {
  await open(page, "sr-show", appLog);
  await page.keyboard.press("ArrowRight");
  assert.equal(await caption(page), "Turn 1, Ana: plays Scout: +1 Trade");
  await page.keyboard.press("Shift+ArrowRight");
  await page.click("#turn-next");
  assert.match(page.url(), /#turn-3$/);
  await page.click("#back");
  assert.equal(await caption(page), "Turn 2, Bo: ends the turn: draws 5");
  await page.fill("#slider", "4");
  assert.equal(await caption(page), "Turn 1, Ana: buys Cutter: -2 Trade");
});

await test("Down scrolls the page", async (page) => {
  await open(page, "sr-show", appLog);
  const hasScrolled = () => page.evaluate(() => scrollY > 0);
  // The browser can drop a key that comes just as the page opens.
  for (let presses = 0; presses < 50 && !(await hasScrolled()); presses++) {
    await page.keyboard.press("ArrowDown", { delay: 100 });
  }
  assert.ok(await hasScrolled());
  assert.match(await caption(page), /^Turn 1,/);
});

await test("the address follows each step, and Back retraces jumps", async (page) => {
  await open(page, "sr-show", seeded, "#turn-9");
  for (let turn = 9; turn < 12; turn++) await page.click("#turn-next");
  await page.click("#next");
  const there = await caption(page);
  await page.reload();
  assert.equal(await caption(page), there);
  assert.match(there, /^Turn 12, Ana: (?!the turn begins)/);
  await page.click("#transcript h2 >> nth=2");
  assert.match(await caption(page), /^Turn 3,/);
  await page.goBack();
  await page.getByText(there).waitFor();
  await page.goBack();
  await page.locator("#caption", { hasText: "Turn 9," }).waitFor();
});

await test("a link opens at its turn, with the table and the decks", async (page) => {
  await open(page, "sr-show", appLog, "#turn-7");
  assert.match(await page.textContent(".side.seat1"), /^Ana49 Authority/);
  assert.match(await page.textContent(".side.seat2"), /In playBattle Station5 defense/);
  assert.match(await page.textContent("#decks"), /Ana: 13 cards.*ScrappedScout/);
});

await test("without a seed, the row has only the card that was surely there", async (page) => {
  await open(page, "sr-show", appLog);
  assert.deepEqual(await page.locator(".offers b").allTextContents(), ["Cutter"]);
  assert.equal(await page.locator(".offers .back").count(), 4);
});

await test("a part of a game remembers what was bought before it", async (page) => {
  await open(page, "sr-show", seeded, "#turn-10");
  const whole = await page.textContent("#decks");
  await open(page, "sr-show", seeded, "", "--turns=10-12");
  assert.equal(await page.textContent("#decks"), whole);
  assert.match(whole, /BoughtCutter/);
});

await test("a page with nothing to replay says why", async (page) => {
  await open(page, "sr-review", appLog, "", "--turns=30-40");
  assert.match(await page.textContent("#fault"), /not in this game, whose last is 8/);
  assert.ok(await page.isHidden("#dock"));
  await open(page, "sr-review", "Dear Bo,\nhere is no log.\n");
  assert.match(await page.textContent("#fault"), /^This log is unreadable.*: \w+/);
});

await test("a click on a chart goes to that turn", async (page) => {
  await open(page, "sr-show", appLog);
  const chart = page.locator("#charts svg").first();
  await chart.click({ position: { x: (await chart.boundingBox()).width - 8, y: 40 } });
  assert.match(await caption(page), /^Turn 8/);
  assert.ok(await isInSight(page, "#table"));
});

await test("an illegal game opens at the refused action, and the banner leads back", async (page) => {
  await open(page, "sr-show", sample("app-log-forged.txt"));
  const refusal = /illegal at line 104: Ana attacks Bo for 6, but Bo's outpost Battle Station/;
  assert.match(await page.textContent("#transcript [aria-current]"), refusal);
  await page.click("#turn-back");
  await page.click("#fault a");
  assert.match(await caption(page), refusal);
});

await test("a name stays text", async (page) => {
  const name = "</script><img src=x onerror=alert(1)>";
  await open(page, "sr-review", appLog.replaceAll("Ana", name));
  assert.equal(await page.textContent("h1"), `${name} against Bo`);
  assert.equal(await page.locator("img").count(), 0);
});

await test("a seat's view says so, and has its own secrets alone", async (page) => {
  await open(page, "sr-show", record("--seed=a", "--sets=core,gambit,missions"), "", "--seat=2");
  assert.match(await page.textContent("#result"), /Only what greedy\d could see/);
  assert.match(await page.textContent(".side.seat2"), /Missions 0 of 3.*Face down/);
  assert.equal(await page.locator(".side.seat2 .card.mission").count(), 3);
  assert.equal(await page.locator(".side.seat1 [data-card]").count(), 0);
});

await test("a missed win is marked at its action", async (page) => {
  await open(page, "sr-review", sample("puzzle.srn"));
  await page.click("#review >> text=could have won");
  assert.match(await page.textContent("#advice"), /Ana could have won: play Ram/);
});

for (const [size, device] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  const tap = (locator) => (device.hasTouch ? locator.tap() : locator.click());

  await test(
    `on a ${size}, a review opens with its story, and a mistake leads to its action`,
    async (page) => {
      await open(page, "sr-review", rout);
      assert.match(
        await page.textContent("#story"),
        /^Bo beat Ana.*It was decided in turn \d+, when/,
      );
      assert.ok(await isInSight(page, "#story"));
      const mistake = page.locator(".remark", { hasText: "Ana ends the turn" }).first();
      await tap(mistake.locator("b"));
      assert.equal(
        await page.textContent("#advice .mistake"),
        await mistake.locator("> span").textContent(),
      );
      assert.match(await page.textContent("#transcript .mistake[aria-current]"), /ends the turn/);
      for (const part of ["#table .row", ".side.active .plaque", "#advice", "#chance"]) {
        assert.ok(await isInSight(page, part), part);
      }
    },
    device,
  );

  await test(
    `on a ${size}, a step brings the table into view`,
    async (page) => {
      await open(page, "sr-review", appLog);
      await tap(page.locator("#next"));
      assert.ok(await isInSight(page, "#table"));
    },
    device,
  );

  await test(
    `on a ${size}, a card can be read wherever it is named`,
    async (page) => {
      await open(page, "sr-review", rout, "#turn-5");
      for (const part of ["#table", "#transcript", "#review", "#decks"]) {
        const name = page.locator(`${part} [data-card]`).first();
        await (device.hasTouch ? name.tap() : name.hover());
        assert.ok(await page.isVisible("#card-text .abilities"), part);
        assert.equal(await page.textContent("#card-text b"), await name.getAttribute("data-card"));
      }
      assert.match(await caption(page), /^Turn 5,/);
    },
    device,
  );

  await test(
    `on a ${size}, the table fits one screen, in light and dark`,
    async (page) => {
      await open(page, "sr-review", seeded, "#turn-17-5");
      await page.locator("#table").evaluate((table) => table.scrollIntoView());
      assert.ok(await isInSight(page, "#table"));
      const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
      const light = await background();
      await picture(page, `${size}-light`);
      await page.emulateMedia({ colorScheme: "dark" });
      await picture(page, `${size}-dark`);
      assert.notEqual(await background(), light);
    },
    device,
  );
}

const NARROW = { viewport: { width: 320, height: 600 } };
await test(
  "a long name does not make a narrow page scroll sideways",
  async (page) => {
    await open(page, "sr-review", appLog.replaceAll("Ana", "W".repeat(40)), "#turn-7");
    assert.ok(!(await scrollsSideways(page)));
  },
  NARROW,
);

if (hasShared) {
  await test("an event is on the table, and named as the cause", async (page) => {
    await open(page, "sr-show", shared("app-logs/extras/070.txt"), "#turn-18-2");
    assert.match(await caption(page), /chooses destroy, for Bombardment/);
    assert.match(await page.textContent(".row .event"), /^Bombardment/);
    await open(page, "sr-show", shared("cases/play/opening-event.srn"));
    assert.match(await caption(page), /turns up the event Bombardment/);
    assert.match(await page.textContent(".row .event"), /^Bombardment/);
  });
  for (const logs of ["core", "fleets", "extras"]) {
    await test(
      `each real game of ${logs} renders to its end, 320 pixels wide`,
      async (page) => {
        for (const name of readdirSync(`${process.env.SHARED}/app-logs/${logs}`)) {
          await open(page, "sr-show", shared(`app-logs/${logs}/${name}`), "#turn-999");
          assert.match(await caption(page), /^Turn \d+/);
          assert.ok(!(await scrollsSideways(page)), name);
        }
      },
      NARROW,
    );
  }
}

await finish();
