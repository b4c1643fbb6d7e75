// The sounds of a card table, made on the spot from filtered noise and plucked strings.
import { sound } from "../../preferences.js";

/** @typedef {(audio: BaseAudioContext, start: number) => void} Voice */

const SILENT = 0.0001;

/**
 * @param {BaseAudioContext} audio
 * @param {number} seconds
 * @param {(n: number, samples: Float32Array) => number} sample
 */
function source(audio, seconds, sample) {
  const { sampleRate } = audio;
  const buffer = new AudioBuffer({ length: Math.ceil(seconds * sampleRate), sampleRate });
  const samples = buffer.getChannelData(0);
  for (let n = 0; n < samples.length; n++) samples[n] = sample(n, samples);
  return new AudioBufferSourceNode(audio, { buffer });
}

const noise = () => 2 * Math.random() - 1;

/**
 * A burst of noise whose pitch glides. No two are quite alike, as no two cards fall alike.
 * @param {number} delay
 * @param {{from: number, to: number, rise: number, length: number, gain: number, Q?: number}} burst
 * @returns {Voice}
 */
const rustle =
  (delay, { from, to, rise, length, gain, Q = 0.8 }) =>
  (audio, now) => {
    const [start, vary] = [now + delay, 1 + 0.1 * noise()];
    const filter = new BiquadFilterNode(audio, { type: "bandpass", Q });
    filter.frequency
      .setValueAtTime(from * vary, start)
      .exponentialRampToValueAtTime(to * vary, start + length);
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(gain * vary, start + rise)
      .exponentialRampToValueAtTime(gain / 200, start + length);
    const hiss = source(audio, length, noise);
    hiss.connect(filter).connect(volume).connect(audio.destination);
    hiss.start(start);
  };

/**
 * A guitar string, by the Karplus–Strong method: noise that is smoothed each time that it repeats.
 * @param {number} delay
 * @param {number} hertz
 * @returns {Voice}
 */
const pluck = (delay, hertz) => (audio, now) => {
  const [start, length] = [now + delay, 1.2];
  const period = Math.round(audio.sampleRate / hertz);
  const string = source(audio, length, (n, past) =>
    n <= period ? noise() : (past[n - period] + past[n - period - 1]) / 2,
  );
  const body = new BiquadFilterNode(audio, { type: "lowpass", frequency: 2600 });
  const volume = new GainNode(audio);
  volume.gain.setValueAtTime(0.2, start + 0.3).exponentialRampToValueAtTime(SILENT, start + length);
  volume.gain.setValueAtTime(0.2, start);
  string.connect(body).connect(volume).connect(audio.destination);
  string.start(start);
};

/** @type {(delay: number, gain?: number) => Voice} A card's edge leaves a finger. */
const snap = (delay, gain = 0.5) =>
  rustle(delay, { from: 3800, to: 1800, rise: 0.002, length: 0.045, gain });

/** @type {(delay: number, length: number) => Voice} Card slides over cloth. */
const slide = (delay, length) =>
  rustle(delay, { from: 1400, to: 4200, rise: length / 2, length, gain: 0.2 });

/** @type {(delay: number) => Voice} Cards land flat. */
const pat = (delay) => rustle(delay, { from: 520, to: 200, rise: 0.003, length: 0.1, gain: 1.2 });

/** @type {(delay: number) => Voice} A knuckle raps the table. */
const knock = (delay) =>
  rustle(delay, { from: 620, to: 480, rise: 0.002, length: 0.12, gain: 4, Q: 9 });

/** @type {(count: number, voice: (n: number) => Voice | Voice[]) => Voice[]} */
const repeated = (count, voice) => Array.from({ length: count }, (_, n) => voice(n)).flat();

const A_MAJOR = [220, 277.2, 329.6, 440, 554.4, 659.3];

const SOUNDS = {
  card: [slide(0, 0.06), snap(0.04), pat(0.045)],
  capture: [snap(0), pat(0.005), slide(0.12, 0.26), snap(0.34, 0.25), pat(0.36)],
  deal: repeated(6, (n) => [slide(0.09 * n, 0.07), snap(0.09 * n + 0.05, 0.25)]),
  shuffle: [
    ...repeated(26, (n) => snap(0.024 * n - 0.0002 * n * n, 0.15 + 0.008 * n)),
    slide(0.52, 0.22),
    pat(0.76),
  ],
  turn: [knock(0.15), knock(0.29)],
  fanfare: [snap(0), pat(0.005), ...A_MAJOR.map((hertz, n) => pluck(0.08 + 0.045 * n, hertz))],
};

/** @type {AudioContext | undefined} */
let context;

// Browsers allow sound only after a tap or a key.
for (const name of ["pointerup", "keydown"]) {
  addEventListener(name, () => {
    if (sound.peek()) (context ??= new AudioContext()).resume().catch(() => {});
  });
}

/** @param {keyof typeof SOUNDS} name */
export function chime(name) {
  if (!sound.peek() || context?.state !== "running") return;
  for (const voice of SOUNDS[name]) voice(context, context.currentTime);
}
