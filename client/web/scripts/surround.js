/** @typedef {import("./painter.js").Painter} Painter */

const footer = /** @type {HTMLCanvasElement} */ (document.getElementById("page-footer"));
let background = "";

/**
 * Copies the end of a tall frame to a canvas that does not scroll.
 * @param {Painter} painter
 */
function pinFooter({ canvas, pinned, density }) {
  footer.hidden = pinned === 0;
  document.documentElement.style.scrollPaddingBottom = `${pinned / density}px`;
  if (pinned > 0) {
    Object.assign(footer, { width: canvas.width, height: pinned });
    Object.assign(footer.style, { width: canvas.style.width, height: `${pinned / density}px` });
    footer.getContext("2d")?.drawImage(canvas, 0, pinned - canvas.height);
  }
}

/**
 * The browser draws the fields and its own bars.
 * @param {string} colour
 */
function followTheme(colour) {
  if (colour !== background) {
    background = colour;
    document.documentElement.classList.toggle("light", colour > "#8");
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour.slice(0, 7));
  }
}

/**
 * Makes what lies round the canvas suit the frame that it has just painted.
 * @param {Painter} painter
 */
export function followFrame(painter) {
  pinFooter(painter);
  followTheme(painter.background);
}
