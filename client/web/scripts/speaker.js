/** Plays the game's sounds. A browser allows that only once the player has touched the page. */
export class Speaker {
  /** @type {AudioContext | null} */
  #context = null;
  /** @type {Map<number, AudioBuffer>} */
  #sounds = new Map();

  /**
   * @param {number} sound
   * @returns {boolean}
   */
  has(sound) {
    return this.#sounds.has(sound);
  }

  /**
   * @param {number} sound
   * @param {Int16Array} samples
   * @param {number} rate
   */
  keep(sound, samples, rate) {
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: rate });
    buffer.copyToChannel(Float32Array.from(samples, (sample) => sample / 32768), 0);
    this.#sounds.set(sound, buffer);
  }

  /** @param {number} sound */
  play(sound) {
    if (navigator.userActivation?.hasBeenActive === false) {
      return;
    }
    const context = this.wake();
    const source = new AudioBufferSourceNode(context, { buffer: this.#sounds.get(sound) });
    source.connect(context.destination);
    source.start();
  }

  /**
   * Some browsers let sound begin only inside a touch.
   * @returns {AudioContext}
   */
  wake() {
    this.#context ??= new AudioContext();
    if (this.#context.state !== "running") {
      void this.#context.resume();
    }
    return this.#context;
  }
}
