/** 1.5 comes without types. 1.6 has them, but crashes Node 20 as it loads. */
declare module 'fs-native-extensions' {
  /** Takes the system's exclusive lock on an open file, unless someone holds it. Closing the file lets it go. */
  export function tryLock(descriptor: number): boolean;
}
