// `scripts/site` writes battleship.js and its WebAssembly here, from bindings/wasm.

export class Referee {
  answer(call: string): string;
}

export default function load(from: { module_or_path: Response }): Promise<unknown>;
