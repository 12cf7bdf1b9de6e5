// Modules that scripts/build/widget.js writes.

declare module "site:widget-style" {
  const css: string;
  export default css;
}

declare module "site:kit" {
  /** Name in a published folder -> the file of the site that goes there. */
  const kit: Record<string, import("../runtime/types.js").Asset>;
  export default kit;
}

declare module "site:verse-kit" {
  /** The same, for the further files of a folder that writes poems. */
  const kit: Record<string, import("../runtime/types.js").Asset>;
  export default kit;
}
