import { EngineLink } from "./engine_link.js";
import { copy, makeQrCoder, makeSheet, share, sharePicture } from "./sharing.js";
import { Socket } from "./socket.js";
import { Speaker } from "./speaker.js";
import { GameStorage } from "./storage.js";

const relayKey = "noughts/served-by-relay";

/**
 * The relay that served this page, if one did. The last answer stands in while there is no network.
 * @param {GameStorage} storage
 * @returns {Promise<string | null>}
 */
async function ownRelay(storage) {
  const here = new URL(".", location.href).href;
  const known = storage.read(relayKey);
  if (known === here) {
    return here;
  }
  const answer = await fetch("healthz", { signal: AbortSignal.timeout(3000) })
    .then((response) => response.text(), () => "");
  if (answer !== "ok\n") {
    return null;
  }
  storage.write(relayKey, here);
  return here;
}

/**
 * Milliseconds, by a clock that goes on while the device sleeps. Only the date shows that it has slept,
 * and a page that stayed in view has not: there, somebody has set the date.
 * @returns {() => number}
 */
function makeClock() {
  let slept = 0;
  let offset = Date.now() - performance.now();
  let wasHidden = document.hidden;
  return () => {
    const now = performance.now();
    const jump = Date.now() - now - offset;
    offset += jump;
    slept += jump > 1000 && (wasHidden || document.hidden) ? jump : 0;
    wasHidden = document.hidden;
    return now + slept;
  };
}

/**
 * @param {import("./painter.js").Painter} painter
 * @param {(isStale?: boolean) => void} wake Called when there is something for the game, or to draw.
 * @returns {Promise<import("./game.js").Browser>}
 */
export async function openBrowser(painter, wake) {
  const storage = new GameStorage();
  const speaker = new Speaker();
  const relay = await ownRelay(storage);
  const room = new URLSearchParams(location.search).get("room");
  const isTouched = matchMedia("(pointer: coarse)").matches;
  const canShare = "share" in navigator && isTouched;
  const light = matchMedia("(prefers-color-scheme: light)");
  const stillness = matchMedia("(prefers-reduced-motion: reduce)");
  light.addEventListener("change", () => wake(true));
  addEventListener("pointerup", () => speaker.wake(), { once: true });
  return {
    painter,
    speaker,
    storage,
    relay,
    invite: room !== null && relay !== null ? location.href : room,
    page: location.origin + location.pathname,
    hasSharedGame: location.hash.startsWith("#game"),
    canShare,
    canVibrate: "vibrate" in navigator && isTouched,
    isTouched,
    prefersLight: () => light.matches,
    reducesMotion: () => stillness.matches,
    // Before the first touch, a browser refuses, and logs an error.
    vibrate: (milliseconds) => void (navigator.userActivation?.hasBeenActive && navigator.vibrate?.(milliseconds)),
    now: makeClock(),
    random: () => crypto.getRandomValues(new Uint32Array(1))[0],
    makeSocket: () => new Socket(wake),
    makeWorker: () => new EngineLink(wake),
    searchForm: (text) => text.normalize("NFKD").replace(/\p{Mark}/gu, "").toUpperCase().toLowerCase(),
    copy,
    share,
    makeSheet,
    sharePicture: (sheet, link) => sharePicture(sheet, link, canShare),
    qrCode: makeQrCoder(() => wake(true)),
  };
}
