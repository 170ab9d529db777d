// SHA-256, because browsers withhold `crypto.subtle` from pages on plain HTTP.

const PRIMES = Array.from({ length: 310 }, (_, index) => index + 2).filter((number, _, all) =>
  all.every((divisor) => divisor >= number || number % divisor !== 0),
);

/** @param {number} root */
const fractionBits = (root) => ((root % 1) * 2 ** 32) >>> 0;
const INITIAL = PRIMES.slice(0, 8).map((prime) => fractionBits(Math.sqrt(prime)));
const ROUNDS = PRIMES.map((prime) => fractionBits(Math.cbrt(prime)));

/** @type {(word: number, bits: number) => number} */
const rotate = (word, bits) => (word >>> bits) | (word << (32 - bits));

/**
 * The hash of `text` in UTF-8, in hexadecimal.
 * @param {string} text
 */
export function sha256(text) {
  const bytes = new TextEncoder().encode(text);
  const padded = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
  padded.set([...bytes, 0x80]);
  new DataView(padded.buffer).setBigUint64(padded.length - 8, BigInt(bytes.length * 8));

  let state = INITIAL;
  for (let start = 0; start < padded.length; start += 64) {
    state = compress(state, schedule(padded.subarray(start, start + 64)));
  }
  return state.map((word) => word.toString(16).padStart(8, "0")).join("");
}

/**
 * Stretches a block of 16 words to one for each round.
 * @param {Uint8Array} block
 */
function schedule(block) {
  const words = new DataView(new ArrayBuffer(4 * ROUNDS.length));
  new Uint8Array(words.buffer).set(block);
  for (let index = 16; index < ROUNDS.length; index++) {
    const back = (/** @type {number} */ steps) => words.getUint32(4 * (index - steps));
    const far = rotate(back(15), 7) ^ rotate(back(15), 18) ^ (back(15) >>> 3);
    const near = rotate(back(2), 17) ^ rotate(back(2), 19) ^ (back(2) >>> 10);
    words.setUint32(4 * index, back(16) + far + back(7) + near);
  }
  return words;
}

/**
 * @param {number[]} state
 * @param {DataView} words
 */
function compress(state, words) {
  const mixed = ROUNDS.reduce(([a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0], constant, index) => {
    const choice = (e & f) ^ (~e & g);
    const majority = (a & b) ^ (a & c) ^ (b & c);
    const first = h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + choice + constant + words.getUint32(4 * index);
    const second = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + majority;
    return [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
  }, state);
  return state.map((word, index) => (word + (mixed[index] ?? 0)) >>> 0);
}
