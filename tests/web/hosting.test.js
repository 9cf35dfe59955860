// The ways in which the page can be served.
import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, test } from "node:test";

import { homeNetwork, launch, newProfile, open, play, playToTheEnd, pressHost, shows, startGame } from "./browser.js";
import { build, eventually, startRelay, tempFolder, terminal } from "./programs.js";

const browser = await launch();
after(() => browser.close());

function copyAsRelease(t, version) {
  const folder = tempFolder(t);
  cpSync(join(build, "web"), folder, { recursive: true });
  const [built] = readdirSync(join(folder, "v"));
  renameSync(join(folder, "v", built), join(folder, "v", version));
  for (const file of ["index.html", "sw.js"].map((name) => join(folder, name))) {
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(built, version));
    [".br", ".gz"].forEach((ending) => rmSync(file + ending));
  }
  return folder;
}

test("it can be installed, plays offline, and is replaced by a new release", async (t) => {
  let port = 0;
  const profile = await newProfile(t, browser);
  const page = await profile.newPage();
  for (const version of ["first", "second", "third"]) {
    const relay = await startRelay(t, { port, page: copyAsRelease(t, version) });
    port = relay.port;
    await page.goto(relay.url);
    await eventually(() => page.evaluate(async (name) => {
      const { installing, waiting, active } = await navigator.serviceWorker.ready;
      return !installing && !waiting && active.state === "activated" && (await caches.keys()).at(-1).endsWith(name);
    }, version));
    await relay.stop();
    await page.reload();
    await page.waitForSelector("#play-classic");
    assert.match(await page.getAttribute("script[type=module]", "src"), new RegExp(version));
  }
  assert.equal((await page.evaluate(() => caches.keys())).length, 2);
  await startGame(page, ["computer-O"]);
  await playToTheEnd(page);

  await startRelay(t, { port });
  const { installabilityErrors } = await (await profile.newCDPSession(page)).send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
});

test("over plain HTTP on a home network it plays, and loads nothing from elsewhere", async (t) => {
  const relay = await startRelay(t);
  const profile = await newProfile(t, browser);
  const hosts = new Set();
  profile.on("request", (request) => hosts.add(new URL(request.url()).hostname));
  const page = await open(profile, `http://${homeNetwork}:${relay.port}/`);
  assert.equal(await page.evaluate(() => isSecureContext), false);
  await startGame(page, ["computer-O"]);
  await playToTheEnd(page);
  await pressHost(page);
  await shows(page, "invite", `http://${homeNetwork}`);
  terminal(t, "join", await page.textContent("#room"), "--relay", relay.address, "--computer", "o");
  await playToTheEnd(page);
  assert.deepEqual([...hosts], [homeNetwork]);
});

test("from a folder of any static host it plays offline, and online once given a relay", async (t) => {
  const types = { ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm" };
  const server = createServer(async ({ url }, response) => {
    const body = await readFile(join(build, url.endsWith("/") ? `${url}index.html` : url)).catch(() => null);
    response.writeHead(body ? 200 : 404, { "content-type": types[extname(url)] ?? "text/html" }).end(body);
  }).listen(0, "127.0.0.1");
  t.after(() => server.close().closeAllConnections());
  const relay = await startRelay(t, { page: "" });
  const page = await open(await newProfile(t, browser), `http://127.0.0.1:${server.address().port}/web/`);
  await startGame(page);
  await play(page, "b2");
  await pressHost(page);
  await shows(page, "title", "Relay URL not configured");
  await page.fill("#address", "two words");
  await page.keyboard.press("Enter");
  await shows(page, "problem", "is not a relay address");
  await page.fill("#address", relay.address);
  await page.keyboard.press("Enter");
  await shows(page, "invite", `ws://${relay.address}/?room=`);
  const guest = terminal(t, "join", await page.textContent("#invite"), "--computer", "o");
  await playToTheEnd(page);
  assert.equal(await guest.ended, 0);
});
