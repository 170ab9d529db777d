// Sounds and vibrations. Each sound is made on the spot from noise and tones, so there is no file to fetch.

import { prefer, preferences } from "./memory.js";
import { FLIGHT_MS, RUN_MS } from "./motion.js";
import { redraw } from "./store.js";

/** @typedef {[wave: OscillatorType | "noise", start: number, seconds: number, from: number, to: number, gain: number]} Voice It glides between two pitches, in hertz. */

const LANDS = FLIGHT_MS / 1000;
/** @type {Voice} */
const SHELL = ["sine", 0, LANDS, 1500, 700, 0.03];

/** What a weapon has in place of a shell, and how many milliseconds later it lands. @type {Record<"blast" | "torpedo", [Voice[], number]>} */
const WEAPONS = {
  blast: [[["sine", 0, LANDS, 900, 300, 0.06], ["sine", LANDS, 0.8, 95, 28, 0.5], ["noise", LANDS, 1, 1100, 60, 0.4]], 0],
  torpedo: [[["noise", 0, 0.2, 3000, 400, 0.2], ["sawtooth", 0, 0.7, 70, 150, 0.12], ["sine", 0.04, 0.5, 1320, 1300, 0.06]], RUN_MS - FLIGHT_MS],
};

/** @type {(start: number, step: number, pitches: number[]) => Voice[]} */
const tune = (start, step, pitches) => pitches.map((hertz, nth) => ["triangle", start + nth * step, nth + 1 < pitches.length ? 1.6 * step : 0.7, hertz, hertz, 0.2]);

/** A buzz is times on and off, in milliseconds. @satisfies {Record<string, {voices: Voice[], buzz?: number[]}>} */
const EFFECTS = {
  place: { voices: [["triangle", 0, 0.08, 330, 190, 0.16]], buzz: [8] },
  miss: { voices: [SHELL, ["sine", LANDS, 0.12, 260, 720, 0.1], ["noise", LANDS, 0.38, 4200, 700, 0.14]], buzz: [0, FLIGHT_MS, 10] },
  hit: { voices: [SHELL, ["noise", LANDS, 0.55, 1600, 90, 0.55], ["sine", LANDS, 0.35, 150, 45, 0.5]], buzz: [0, FLIGHT_MS, 55] },
  sunk: {
    voices: [SHELL, ["noise", LANDS, 0.7, 2000, 80, 0.55], ["sine", LANDS, 0.6, 130, 30, 0.5], ["noise", LANDS + 0.2, 1.3, 900, 50, 0.5], ["sawtooth", LANDS + 0.3, 1, 110, 42, 0.05]],
    buzz: [0, FLIGHT_MS, 70, 50, 180],
  },
  win: { voices: tune(0, 0.13, [392, 523, 659, 784, 659, 784, 1047]), buzz: [40, 60, 40, 60, 120] },
  loss: { voices: tune(0, 0.26, [392, 349, 311, 262]), buzz: [250] },
  draw: { voices: tune(0, 0.2, [392, 523, 392]) },
};

/** @typedef {keyof typeof EFFECTS} Effect */

export const CAN_VIBRATE = "vibrate" in navigator && matchMedia("(pointer: coarse)").matches;

/** @type {AudioContext | null} */
let context = null;
/** @type {AudioBuffer | null} */
let noise = null;

export const isMuted = () => preferences().muted ?? false;
export const isVibrating = () => CAN_VIBRATE && preferences().vibration !== false;

export function toggleMuted() {
  prefer({ muted: !isMuted() });
  play("place");
  redraw();
}

export function toggleVibration() {
  prefer({ vibration: !isVibrating() });
  vibrate([55]);
  redraw();
}

/** Browsers allow sound only from a press on, and Safari only if it begins during one. */
export function wakeSound() {
  if (isMuted() || !window.AudioContext) return;
  context ??= new AudioContext();
  if (context.state !== "running") void context.resume();
}

/**
 * @param {Effect} effect
 * @param {keyof typeof WEAPONS} [weapon] That made a shot's effect.
 */
export function play(effect, weapon) {
  /** @type {{voices: Voice[], buzz?: number[]}} */
  let { voices, buzz = [] } = EFFECTS[effect];
  if (weapon) {
    const [launch, later] = WEAPONS[weapon];
    voices = [...launch, ...voices.filter((voice) => voice !== SHELL).map(([wave, start, ...rest]) => /** @type {Voice} */ ([wave, start + later / 1000, ...rest]))];
    buzz = [30, FLIGHT_MS + later - 30, ...buzz.slice(2)];
  }
  // What is asked for before the first press would all sound at once, after it.
  if (document.hidden || navigator.userActivation?.hasBeenActive === false) return;
  vibrate(buzz);
  wakeSound();
  if (context && !isMuted()) for (const voice of voices) sound(context, voice);
}

/** @param {number[]} buzz */
function vibrate(buzz) {
  if (isVibrating()) navigator.vibrate(buzz);
}

/** @type {(audio: AudioContext, voice: Voice) => void} */
function sound(audio, [wave, start, seconds, from, to, gain]) {
  const [begins, ends] = [audio.currentTime + start, audio.currentTime + start + seconds];
  const source = wave === "noise" ? new AudioBufferSourceNode(audio, { buffer: (noise ??= whiteNoise(audio)), loop: true }) : new OscillatorNode(audio, { type: wave });
  const [filter, volume] = [new BiquadFilterNode(audio, { frequency: 5000 }), new GainNode(audio, { gain: 0 })];
  (source instanceof OscillatorNode ? source : filter).frequency.setValueAtTime(from, begins).exponentialRampToValueAtTime(to, ends);
  // A sound that began at full strength would click.
  volume.gain.setValueAtTime(0, begins).linearRampToValueAtTime(gain, begins + 0.01).exponentialRampToValueAtTime(0.001, ends);
  source.connect(filter).connect(volume).connect(audio.destination);
  source.start(begins);
  source.stop(ends);
}

/** @param {AudioContext} audio */
function whiteNoise(audio) {
  const buffer = audio.createBuffer(1, audio.sampleRate / 2, audio.sampleRate);
  buffer.getChannelData(0).forEach((_, at, samples) => (samples[at] = 2 * Math.random() - 1));
  return buffer;
}
