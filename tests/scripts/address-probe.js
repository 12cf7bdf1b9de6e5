/** Runs the address functions on each line of JSON from stdin, for test_address.py. */
import { createInterface } from "node:readline";
import { formatAddress, isSetting, optionsIn, parseAddress, stateOf } from "../../web/runtime/address.js";

for await (const line of createInterface({ input: process.stdin })) {
  const { hash, values, declared } = JSON.parse(line);
  const state = parseAddress(hash ?? formatAddress(stateOf(values)));
  const again = parseAddress(new URL(formatAddress(state), "http://localhost/").hash);
  const settings = Object.keys(state).filter((key) => isSetting(declared, key, state[key] ?? ""));
  console.log(JSON.stringify({ state, again, settings, options: optionsIn(declared, state) }));
}
