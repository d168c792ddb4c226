import { hashText } from '../core/hash.ts';

/** Only letters and digits, which no chat app cuts off a link or takes for formatting. */
const ALPHABET = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const BASE = BigInt(ALPHABET.length);
const CHECK_LENGTH = 4;

/** Packs choices into one number, each as a digit in a base of its own, so that none wastes a part of a bit. */
export class DigitWriter {
  private number = 0n;
  private weight = 1n;

  /** Writes a whole number from 0 to `base` − 1. */
  put(digit: number, base: number): void {
    if (digit < 0 || digit >= base) throw new Error(`${digit} is not a digit in base ${base}`);
    this.number += BigInt(digit) * this.weight;
    this.weight *= BigInt(base);
  }

  putChoice<Choice>(choice: Choice, choices: readonly Choice[]): void {
    this.put(choices.indexOf(choice), choices.length);
  }

  putList<Item>(items: readonly Item[], longest: number, putItem: (item: Item) => void): void {
    this.put(items.length, longest + 1);
    for (const item of items) putItem(item);
  }

  get text(): string {
    return spell(this.number);
  }
}

/** Reads what a writer packed. Any text gives digits in range, and zeros past its end, so reading never fails. */
export class DigitReader {
  private number: bigint;

  /** The text must be of letters and digits. */
  constructor(text: string) {
    this.number = [...text].reduceRight((sum, letter) => sum * BASE + BigInt(ALPHABET.indexOf(letter)), 0n);
  }

  take(base: number): number {
    const digit = this.number % BigInt(base);
    this.number /= BigInt(base);
    return Number(digit);
  }

  takeChoice<Choice>(choices: readonly Choice[]): Choice {
    return choices[this.take(choices.length)] as Choice;
  }

  takeList<Item>(longest: number, takeItem: () => Item): Item[] {
    return Array.from({ length: this.take(longest + 1) }, takeItem);
  }

  get isSpent(): boolean {
    return this.number === 0n;
  }
}

/** Adds a check that tells a cut or mistyped text from a whole one. It does not resist forgery, and need not. */
export function seal(text: string): string {
  return text + checkOf(text);
}

export function unseal(sealed: string): string | undefined {
  const text = sealed.slice(0, -CHECK_LENGTH);
  return sealed.slice(text.length) === checkOf(text) ? text : undefined;
}

/** The lowest digits of a text's hash. A link's end is found by trying many, so this avoids big integers. */
function checkOf(text: string): string {
  let check = '';
  for (let rest = hashText(text); check.length < CHECK_LENGTH; rest = Math.floor(rest / ALPHABET.length))
    check += ALPHABET.charAt(rest % ALPHABET.length);
  return check;
}

/** The lowest digit first. */
function spell(number: bigint): string {
  let text = '';
  for (let rest = number; rest > 0n; rest /= BASE) text += ALPHABET.charAt(Number(rest % BASE));
  return text;
}
