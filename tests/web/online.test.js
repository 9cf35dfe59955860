import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";

import { closeTab, launch, newProfile, open, phone, play, playToTheEnd, pressHost, shows } from "./browser.js";
import { eventually, GameWindow, startRelay, terminal } from "./programs.js";

const browser = await launch();
after(() => browser.close());

const greeting = "#plays=3x3&as=arrows";

async function accept(t, link, options = {}) {
  const page = await open(await newProfile(t, browser, options), link);
  await page[options.hasTouch ? "tap" : "click"]("#join");
  return page;
}

async function host(profile, url) {
  const page = await open(profile, url);
  await pressHost(page);
  await shows(page, "invite", "?room=");
  return [page, await page.textContent("#invite")];
}

function scan(picture) {
  return execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", "-"], { input: picture }).toString().trim();
}

function savedMoves(page) {
  return page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("/records/"))
    .map((key) => JSON.parse(JSON.parse(localStorage[key]).text).moves.join(" ")));
}

test("a phone joins a window by its link, and they play each game to its end", async (t) => {
  const relay = process.env.NOUGHTS_TEST_RELAY ?? (await startRelay(t)).address;
  for (const game of ["3x3", "4x4", "mnk", "ultimate", "times-two"]) {
    const desktop = await GameWindow.open(t, "--host", "--relay", relay, "--game", game, "--computer", "x", "--time-ms", 5);
    const link = await desktop.lineAfter("Invite: ");
    assert.match(link, /^http:\/\/127.0.0.1:\d+\/\?room=\w{6}$/);
    const page = await accept(t, link, phone);
    await playToTheEnd(page, "tap");
    await desktop.widget("headline", ({ text }) => /win|lose|draw/.test(text));
    assert.deepEqual(await savedMoves(page), [desktop.moves()]);
    await Promise.all([page.close(), desktop.stop()]);
  }
});

test("the page hosts a window, and sends the link by the share sheet", async (t) => {
  const profile = await newProfile(t, browser, phone);
  await profile.addInitScript(() => { navigator.share = async (shared) => { window.shared = shared.url; }; });
  const [page, link] = await host(profile, (await startRelay(t)).url);
  await page.waitForSelector("#qr-code");
  assert.equal(scan(await page.screenshot()), link + greeting);
  await page.tap("#copy-invite");
  assert.equal(await page.evaluate(() => window.shared), `${link}${greeting}`);
  const desktop = await GameWindow.open(t, "--join", link);
  for (const [x, o] of [["b1", "a2"], ["b2", "c2"]]) {
    await play(page, x, "tap");
    await desktop.click("board", o);
  }
  await play(page, "b3", "tap");
  await desktop.widget("headline", ({ text }) => text.includes("You lose"));
});

test("the page hosts a terminal, through a reload and a relay restart", async (t) => {
  const relay = await startRelay(t);
  const [page, link] = await host(await newProfile(t, browser), relay.url);
  const guest = terminal(t, "join", link);
  guest.type("a2\nc2\n");
  await play(page, "b1");
  await shows(page, "detail", "O played a2");
  await page.reload();
  await shows(page, "connection", "Connected");
  await relay.stop();
  await shows(page, "detail", "Connection lost");
  await play(page, "b2");
  await startRelay(t, { port: relay.port });
  await shows(page, "detail", "O played c2");
  await play(page, "b3");
  assert.equal(await guest.ended, 0);
  assert.equal(guest.moves(), "b1 a2 b2 c2 b3");
});

test("the page joins a terminal, takes no seat unasked, and catches up after being frozen or closed", async (t) => {
  const relay = await startRelay(t);
  const other = terminal(t, "host", "--relay", relay.address);
  const link = await other.lineAfter("Invite: ");
  const preview = await open(await newProfile(t, browser), link);
  await shows(preview, "question", link.slice(-6));
  assert.match(await (await fetch(`${relay.url}metrics`)).text(), /^noughts_connections 1$/m);

  const page = await accept(t, link);
  await shows(page, "connection", "Connected");
  const lifecycle = await page.context().newCDPSession(page);
  await lifecycle.send("Page.setWebLifecycleState", { state: "frozen" });
  other.type("b1\nb2\nb3\n");
  await other.lineAfter("X played b1");
  await lifecycle.send("Page.setWebLifecycleState", { state: "active" });
  await eventually(async () => (await page.title()) === "Your turn - Noughts");
  await page.reload();
  await play(page, "a2");
  await closeTab(page);
  await other.lineAfter("reconnecting");

  const again = await open(page.context(), link);
  await again.click("#join");
  await shows(again, "detail", "X played b2");
  await play(again, "c2");
  assert.equal(await other.ended, 0);
});

test("two tabs of one browser play each other", async (t) => {
  const profile = await newProfile(t, browser, { permissions: ["clipboard-read"] });
  const [first, link] = await host(profile, (await startRelay(t)).url);
  await first.click("#copy-invite");
  assert.equal(await first.evaluate(() => navigator.clipboard.readText()), `${link}${greeting}`);
  const second = await open(profile, link);
  await second.click("#join");
  await play(first, "b1");
  const third = await open(profile, link);
  await third.click("#join");
  await shows(third, "question", "in another tab");
  await play(second, "a2");
  await second.close();
  await shows(third, "board", "o..");
  await Promise.all([first.reload(), third.reload()]);
  await play(first, "b2");
  await play(third, "c2");
  await play(first, "b3");
  await shows(third, "headline", "You lose");
});

test("a host who opens their own link gets their own seat back", async (t) => {
  const [page, link] = await host(await newProfile(t, browser), (await startRelay(t)).url);
  await closeTab(page);
  const again = await open(page.context(), link);
  await shows(again, "invite", link);
  terminal(t, "join", link);
  await shows(again, "headline", "Your turn");
});

test("Host on This Computer serves the page, and its QR code is the link", async (t) => {
  const desktop = await GameWindow.open(t, "--listen", "127.0.0.1");
  await desktop.click("menu");
  await desktop.click("online");
  await desktop.click("host");
  await desktop.click("host-here");
  await desktop.widget("qr-code");
  const link = scan(execFileSync("convert", ["xwd:-", "png:-"], { input: desktop.run("xwd", "-root", "-silent") }));
  assert.equal(link, await desktop.lineAfter("Invite: ") + greeting);
  const page = await accept(t, link, phone);
  await desktop.click("board", "b2");
  await shows(page, "detail", "X played b2");
});
