// What a phone's browser adds to the screens: its scrolling, its settings and its share sheet.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { chooseInMenu, colourAt, launch, newProfile, open, phone, play, shows } from "./browser.js";
import { eventually, startRelay, terminal } from "./programs.js";

const browser = await launch();
after(() => browser.close());

async function visit(t, taps, beforeLoading = () => {}) {
  const profile = await newProfile(t, browser, { ...phone, viewport: { width: 375, height: 553 } });
  await profile.addInitScript(beforeLoading);
  const page = await open(profile, (await startRelay(t)).url);
  for (const id of taps.split(" ")) {
    await page.tap(`#${id}`);
  }
  return page;
}

test("Start stays in view while New Game scrolls under it", async (t) => {
  const page = await visit(t, "new-game");
  const before = await page.locator("#start").boundingBox();
  assert.ok(before.y + before.height <= 553);
  await page.tap("#starter-O");
  assert.ok(await page.evaluate(() => scrollY) > 100);
  assert.deepEqual(await page.locator("#start").boundingBox(), before);
  await page.tap("#start");
  await shows(page, "headline", "O to move");
});

test("the relay that served the page is not shown until another is asked for", async (t) => {
  const page = await visit(t, "online");
  await page.waitForSelector("#host");
  assert.equal(await page.locator("#relay").count(), 0);
  await page.tap("#other-relay");
  assert.match(await page.inputValue("#relay"), /127\.0\.0\.1/);
});

test("the theme follows the system as it changes", async (t) => {
  const page = await visit(t, "play-classic play-together menu settings theme-System cancel");
  for (const [colorScheme, board] of [["dark", "34,38,47"], ["light", "255,255,255"]]) {
    await page.emulateMedia({ colorScheme });
    await eventually(async () => (await colourAt(page, "cell-a1")) === board);
  }
  assert.equal(await page.getAttribute("meta[name=theme-color]", "content"), "#f5f4ee");
});

test("the computer's move is felt, and the share sheet gets a picture with the link", async (t) => {
  const page = await visit(t, "play-classic play-computer", () => {
    navigator.vibrate = (time) => { window.buzz = time; return true; };
    navigator.canShare = () => true;
    navigator.share = async ({ files, text }) => { window.shared = { text, width: (await createImageBitmap(files[0])).width }; };
  });
  await play(page, "b2", "tap");
  await eventually(() => page.evaluate(() => window.buzz > 0));
  await chooseInMenu(page, "share");
  await page.tap("#share-picture");
  const { text, width } = await eventually(() => page.evaluate(() => window.shared));
  assert.equal(width, 1080);
  assert.match(text, /#game=3x3.*moves=b2-/);
});

test("chat stays open after a line, and a swipe brings the first one back", async (t) => {
  const page = await visit(t, "play-classic invite-friend");
  const friend = terminal(t, "join", await page.textContent("#invite"));
  await page.tap("#open-chat");
  await page.tap("#say");
  // Faster than the frames come.
  await page.keyboard.type("1\n2\n3\n4\n");
  await friend.lineAfter("X: 4");
  await shows(page, "board", ".../.../...");
  assert.equal(await page.locator("#chat-3").count(), 0);
  const { x, y } = await page.locator("#chat-log").boundingBox();
  const touch = await page.context().newCDPSession(page);
  for (const [type, down] of [["touchStart", 5], ["touchMove", 60], ["touchMove", 120]]) {
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: x + 20, y: y + down }] });
  }
  await shows(page, "chat-3", "You: 1");
});
