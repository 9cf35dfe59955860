import { EngineLink } from "./engine_link.js";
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
 * The only way that also works over plain HTTP.
 * @param {string} text
 */
function copy(text) {
  const { activeElement } = document;
  const holder = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  Object.assign(holder.style, { position: "fixed", top: 0, opacity: 0 });
  document.body.append(holder);
  holder.select();
  document.execCommand("copy");
  holder.remove();
  if (activeElement instanceof HTMLElement) {
    activeElement.focus({ preventScroll: true });
  }
}

/**
 * @param {import("./painter.js").Painter} painter
 * @param {() => void} wake Called when the network or the engine has something for the game.
 * @returns {Promise<import("./game.js").Browser>}
 */
export async function openBrowser(painter, wake) {
  const storage = new GameStorage();
  const speaker = new Speaker();
  const relay = await ownRelay(storage);
  const room = new URLSearchParams(location.search).get("room");
  const isTouched = matchMedia("(pointer: coarse)").matches;
  addEventListener("pointerup", () => speaker.wake(), { once: true });
  return {
    painter,
    storage,
    relay,
    invite: room !== null && relay !== null ? location.href : room,
    page: location.origin + location.pathname,
    hasSharedGame: location.hash.startsWith("#game"),
    canShare: "share" in navigator && isTouched,
    isTouched,
    now: makeClock(),
    random: () => crypto.getRandomValues(new Uint32Array(1))[0],
    makeSocket: () => new Socket(wake),
    makeWorker: () => new EngineLink(wake),
    searchForm: (text) => text.normalize("NFKD").replace(/\p{Mark}/gu, "").toUpperCase().toLowerCase(),
    copy,
    // A share sheet takes only web addresses as links. Closing it counts as a failure.
    share: (link) => void navigator.share(link.startsWith("http") ? { url: link } : { text: link }).catch(() => {}),
    play: (samples, rate) => speaker.play(samples, rate),
  };
}
