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
