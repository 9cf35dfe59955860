import assert from "node:assert/strict";
import { after, test } from "node:test";

import { chooseInMenu, closeTab, launch, newProfile, open, phone, play, pressHost, shows } from "./browser.js";
import { eventually, startRelay, tempFolder, terminal } from "./programs.js";

const browser = await launch();
after(() => browser.close());

async function newPhone(t) {
  const profile = await newProfile(t, browser, { ...phone, viewport: { width: 375, height: 553 } });
  await profile.addInitScript(() => {
    navigator.share = async (shared) => { window.shared = shared.url; };
    navigator.setAppBadge = async (count) => { window.badge = count; };
    addEventListener("copy", () => { window.copied = document.activeElement.value; });
  });
  return profile;
}

async function send(page, id) {
  await page.tap(`#${id}`, { trial: true });
  const bottom = await page.evaluate((name) => document.getElementById(name).getBoundingClientRect().bottom + scrollY, id);
  assert.ok(bottom <= 553, `${id} ends at ${bottom}, below the screen`);
  await page.tap(`#${id}`);
  return eventually(() => page.evaluate(() => window.shared));
}

async function invite(profile, relay) {
  const page = await open(profile, relay.url);
  await page.tap("#online");
  await page.fill("#name", "Émile");
  await page.tap("#host");
  await page.tap("#first-move");
  await play(page, "b1", "tap");
  return page;
}

test("two phones finish a game and begin the next, never together, through a relay that is killed", async (t) => {
  const store = `${tempFolder(t)}/letters.sqlite`;
  const relay = await startRelay(t, { store });
  const [host, guest] = [await newPhone(t), await newPhone(t)];
  let page = await invite(host, relay);
  let link = await send(page, "copy-invite");
  await closeTab(page);

  page = await open(guest, link);
  await shows(page, "title", "Émile challenges you to Arrows");
  await shows(page, "question", "No clock");
  await page.tap("#join");
  await shows(page, "board", "*x*/.../*.*");
  for (const [move, next] of [["a2", host], ["b2", guest], ["c2", host]]) {
    await shows(page, "headline", "Your turn");
    await play(page, move, "tap");
    await shows(page, "detail", "Your move is at the relay");
    link = await send(page, "send-turn");
    assert.equal(page.url(), link);
    await closeTab(page);
    if (move === "a2") {
      await relay.stop();
      await startRelay(t, { port: relay.port, store });
    }
    page = await open(next, link);
  }
  await shows(page, "headline", "Your turn");
  await play(page, "b3", "tap");
  await page.tap("#rematch");
  await send(page, "send-turn");
  await closeTab(page);

  page = await open(guest, link);
  await shows(page, "headline", "You lose");
  await page.tap("#accept");
  await send(page, "send-turn");
  await closeTab(page);
  page = await open(host, link);
  await shows(page, "board", "*.*/.../*.*");
  await shows(page, "score-x", "1");
});

test("a move in a game that is closed shows in the title, the badge and the list", async (t) => {
  const relay = await startRelay(t);
  const page = await invite(await newPhone(t), relay);
  const link = await send(page, "copy-invite");
  await page.tap("#home");
  await page.waitForSelector("#logo");
  await pressHost(page);
  await shows(page, "invite", "?room=");
  const friend = await open(await newPhone(t), link);
  await friend.tap("#join");
  await play(friend, "a2", "tap");
  await eventually(async () => (await page.title()).startsWith("(1) "));
  assert.equal(await page.evaluate(() => window.badge), 1);
  await page.tap("#home");
  await shows(page, "ongoing-1", "Your turn");
  await page.tap("#ongoing-1");
  await shows(page, "board", "*x*/o../*.*");
});

test("a private link moves a seat to another browser, and is never offered to the share sheet", async (t) => {
  const relay = await startRelay(t);
  const host = await invite(await newPhone(t), relay);
  const inChat = await open(await newPhone(t), await send(host, "copy-invite"));
  await inChat.tap("#join");
  await shows(inChat, "headline", "Your turn");
  await chooseInMenu(inChat, "move-seat");
  await inChat.tap("#copy-seat");
  assert.equal(await inChat.evaluate(() => window.shared), undefined);

  const page = await open(await newPhone(t), await inChat.evaluate(() => window.copied));
  await page.tap("#yes");
  await play(page, "a2", "tap");
  await shows(host, "board", "*x*/o../*.*");
  assert.doesNotMatch(page.url(), /private/);
});

test("a tab that was frozen while another looked in on its game goes on from what that one found", async (t) => {
  const relay = await startRelay(t);
  const page = await invite(await newPhone(t), relay);
  const reloaded = page.waitForEvent("load");
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((name) => name.includes("file/autosaves/"));
    localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), at: Date.now() + 1 });
  });
  await reloaded;
  await shows(page, "detail", "the relay has your move");
  terminal(t, "join", await page.textContent("#room"), "--relay", relay.address);
  await shows(page, "board", "*x*/.../*.*");
});
