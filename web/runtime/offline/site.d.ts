// A module that scripts/build/offline.js writes.

declare module "site:offline" {
  /** The path of each file in this release -> the start of its SHA-256. */
  const files: Record<string, string>;
  export default files;
}
