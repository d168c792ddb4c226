/** The package has types, which its `exports` hide. */
declare module 'vlq' {
  export function encode(numbers: number[]): string;
  export function decode(text: string): number[];
}
