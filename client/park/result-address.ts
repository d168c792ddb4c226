// A result's address is its play screen's with `#result`, or with `&result` after a fragment that was already there.
const MARK = /[#&]result$/;

export function namesResult(address: string): boolean {
  return MARK.test(address);
}

export function resultAddress(address: string): string {
  return `${address}${address.includes('#') ? '&' : '#'}result`;
}

export function playAddress(address: string): string {
  return address.replace(MARK, '');
}
