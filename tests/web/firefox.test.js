// Playwright drives only its own build of Firefox, and Puppeteer drives Debian's.
import assert from "node:assert/strict";
import { test } from "node:test";

import puppeteer from "puppeteer-core";

import { onPath, shows } from "./browser.js";
import { patienceMs, startRelay, terminal } from "./programs.js";

test("Firefox joins a terminal by its link, and then plays the computer", async (t) => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: onPath("firefox-esr"), timeout: patienceMs });
  t.after(() => browser.close());
  const host = terminal(t, "host", "--relay", (await startRelay(t)).address);
  const page = await browser.newPage();
  const click = async (id) => (await page.waitForSelector(`#${id}:not([aria-disabled])`, { timeout: patienceMs })).click();
  await page.goto(await host.lineAfter("Invite: "));
  await click("join");
  host.type("b1\nb2\nb3\n");
  for (const [x, o] of [["b1", "a2"], ["b2", "c2"]]) {
    await shows(page, "detail", `X played ${x}`);
    await click(`cell-${o}`);
  }
  assert.equal(await host.ended, 0);
  assert.equal(host.moves(), "b1 a2 b2 c2 b3");

  await shows(page, "detail", "Your opponent left");
  for (const id of ["home", "play-ultimate", "play-computer", "cell-e5"]) {
    await click(id);
  }
  await shows(page, "detail", "O played");
});
