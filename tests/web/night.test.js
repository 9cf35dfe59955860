import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launch, newProfile, open, phone, play, shows } from "./browser.js";
import { GameWindow, startRelay } from "./programs.js";

const browser = await launch();
after(() => browser.close());

test("a phone and a window finish a timed match to three, watched, through a relay restart", async (t) => {
  const relay = await startRelay(t);
  const desktop = await GameWindow.open(t, "--host", "--relay", relay.address, "--name", "Blue", "--clock", "5+2", "--first-to", 3);
  const link = await desktop.lineAfter("Invite: ");
  const page = await open(await newProfile(t, browser, phone), link);
  await page.fill("#name", "<b>Жёлтый</b>");
  await page.tap("#join");
  const television = await open(await newProfile(t, browser, { viewport: { width: 1920, height: 1080 } }), `${link}&watch`);
  await shows(television, "chip-o", "<b>Жёлтый</b>");
  await shows(page, "watchers", "1 watching");

  // Whoever starts wins, and they take turns to start.
  for (let game = 1; game <= 5; game++) {
    await shows(page, "game-summary", `Game ${game}, first to 3`);
    for (const [index, move] of ["b1", "a2", "b2", "c2", "b3"].entries()) {
      await ((index + game) % 2 === 1 ? desktop.click("board", move) : play(page, move, "tap"));
      await desktop.widget("detail", ({ text }) => text.includes(move) || text.includes("in a row"));
      if (game === 2 && index === 2) {
        await relay.stop();
        await shows(page, "connection", "Reconnecting");
        await page.tap("#open-chat");
        await page.tap("#phrase-2");
        await page.tap("#cancel");
        await startRelay(t, { port: relay.port });
        await shows(television, "chat", "<b>Жёлтый</b>: Well played");
      }
    }
    if (game < 5) {
      await page.tap("#rematch");
      await desktop.click("accept");
    }
  }
  await desktop.widget("headline", ({ text }) => text === "You win the match 3-2");
  await shows(television, "headline", "Blue wins the match 3-2");
  assert.equal(await television.locator("b, #chat-1").count(), 0);
  await television.reload();
  await shows(television, "clock-x", await page.textContent("#clock-x").then((time) => time.slice(0, 4)));
});
