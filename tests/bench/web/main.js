// What the page costs, in Chromium with a phone's viewport, from the real relay.
import { execFileSync } from "node:child_process";
import { join } from "node:path";

import { homeNetwork, launch, phone, pressHost, startGame } from "../../web/browser.js";
import { build, eventually, startRelay } from "../../web/programs.js";

const cleanUps = [];
const run = { after: (cleanUp) => cleanUps.push(cleanUp) };
const browser = await launch();
const relay = await startRelay(run);

const report = (what, figure) => console.log(`${what.padEnd(58)} ${figure}`);
const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

async function newPhone(slowdown) {
  const page = await (await browser.newContext({ ...phone, serviceWorkers: "block" })).newPage();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  return [page, devtools];
}

// A browser asks for Brotli only from a secure origin, which loopback is.
async function measureLoading(what, host, slowdown) {
  const times = [];
  let bytes = 0;
  for (let i = 0; i < 5; ++i) {
    const [page, devtools] = await newPhone(slowdown);
    bytes = 0;
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions",
      { offline: false, latency: 40, downloadThroughput: 1_250_000, uploadThroughput: 1_250_000 });
    devtools.on("Network.loadingFinished", ({ encodedDataLength }) => { bytes += encodedDataLength; });
    await page.addInitScript(() => new MutationObserver(() => {
      if (document.getElementById("join")) {
        requestAnimationFrame(() => setTimeout(() => { window.shownAt ??= performance.now(); }));
      }
    }).observe(document, { childList: true, subtree: true }));
    await page.goto(`http://${host}:${relay.port}/?room=K7QF2M`);
    times.push(await eventually(() => page.evaluate(() => window.shownAt)));
    await page.context().close();
  }
  report(what, `${(bytes / 1000).toFixed(0)} kB, ${median(times).toFixed(0)} ms`);
}

// By the browser's own Event Timing: from the touch to the frame on the screen, in steps of 8 ms. A timer
// would be put off while the mark is drawn in.
async function measureTaps(slowdown) {
  const [page, devtools] = await newPhone(1);
  const cells = [...Array(144).keys()].map((i) => ({ name: "abcdefghijkl"[i % 12] + (1 + Math.floor(i / 12)),
    side: (Math.floor((i % 12) / 2) + Math.floor(i / 12)) % 2 }));
  const [x, o] = [0, 1].map((side) => cells.filter((cell) => cell.side === side));
  const moves = x.flatMap((cell, i) => [cell.name, o[i].name]);
  await page.addInitScript(() => localStorage.setItem("noughts/file/preferences/preferences.json",
    JSON.stringify({ at: 0, text: JSON.stringify({ aim_first: false, settings: { game: "mnk", rows: 12, cols: 12, k: 10 } }) })));
  await page.goto(relay.url);
  await startGame(page);
  await page.waitForTimeout(500);
  await page.evaluate((first) => {
    first.forEach((cell) => document.getElementById(`cell-${cell}`).click());
    window.times = [];
    const note = (list) => window.times.push(...list.getEntriesByName("click").map(({ duration }) => duration));
    new PerformanceObserver(note).observe({ type: "event", durationThreshold: 16 });
  }, moves.slice(0, 128));
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  for (const cell of moves.slice(128, 143)) {
    await page.waitForTimeout(1200);
    await page.tap(`#cell-${cell}`);
  }
  await page.waitForTimeout(1500);
  const times = await page.evaluate(() => window.times);
  report(`a tap to its mark on a full 12x12, CPU slowed ${slowdown}x`,
    `${median(times).toFixed(0)} ms (worst of ${times.length}: ${Math.max(...times).toFixed(0)} ms)`);
  await page.context().close();
}

async function measureIdling() {
  const [page] = await newPhone(1);
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (draw) => { ++window.frameCount; return request(draw); };
  });
  await page.goto(relay.url);
  for (const [state, begin] of [["the first screen", () => {}], ["a game", () => startGame(page)], ["hosting", () => pressHost(page)]]) {
    await begin();
    await page.waitForTimeout(2000);
    await page.evaluate(() => { window.frameCount = 0; });
    await page.waitForTimeout(12_000);
    report(`idle for 12 seconds, ${state}`, `${await page.evaluate(() => window.frameCount)} frames`);
  }
  await page.context().close();
}

async function measureEngine() {
  const page = await browser.newPage();
  await page.route("**/*", (route) => {
    const name = new URL(route.request().url()).pathname;
    return route.fulfill(name === "/" ? { body: "", contentType: "text/html" } : { path: join(build, "wasm/bin", name) });
  });
  await page.goto(relay.url);
  const rounds = [];
  for (let round = 0; round < 5; ++round) {
    const native = execFileSync(join(build, "bin/noughts-bench-web")).toString().trim().split("\n");
    const inPage = await page.evaluate(async () => {
      const lines = [];
      await (await import("/search.js")).default({ print: (line) => lines.push(line) });
      return lines;
    });
    rounds.push(native.map((line, i) => [line.split(" "), inPage[i].split(" ")]));
  }
  rounds[0].forEach(([[game, , moves], [, , movesInPage]], i) => report(`the engine's speed in the page, native = 1: ${game}`,
    `${median(rounds.map((round) => round[i][0][1] / round[i][1][1])).toFixed(2)} (${moves === movesInPage ? "the same" : "other"} moves)`));
}

try {
  await measureEngine();
  await measureLoading("link to first screen, 10 Mbit/s, CPU at full speed, Brotli", "127.0.0.1", 1);
  await measureLoading("link to first screen, 10 Mbit/s, CPU slowed 4x, Brotli", "127.0.0.1", 4);
  await measureLoading("link to first screen, 10 Mbit/s, CPU slowed 4x, gzip", homeNetwork, 4);
  await measureTaps(1);
  await measureTaps(4);
  await measureIdling();
} finally {
  await browser.close();
  for (const cleanUp of cleanUps) {
    await cleanUp();
  }
}
