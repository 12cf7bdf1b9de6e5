// Modules that the build writes (scripts/build/pages.js).

declare module "site:runtime" {
  const runtime: import("./runtime/types.js").Runtime;
  export default runtime;
}

declare module "site:shelf" {
  /** The first is the default. */
  const shelf: import("./runtime/types.js").Bundled[];
  export default shelf;
}

declare module "site:samples" {
  /** The samples of the default corpus. */
  const samples: import("./runtime/types.js").Generated[];
  export default samples;
}

declare module "site:declarations" {
  const declarations: Record<string, import("./runtime/types.js").Option[]>;
  export default declarations;
}

declare module "*.css" {
  const text: string;
  export default text;
}
