/** The build puts these beside the bundle, and the runtime loads them by the rules in wrangler.toml. */
declare module '*.bin' {
  const bytes: ArrayBuffer;
  export default bytes;
}
