/** Runs the address functions on each line of JSON from stdin, for test_address.py. */
import { createInterface } from "node:readline";
import { formatAddress, optionsIn, parseAddress, stateOf } from "../../web/runtime/address.js";

for await (const line of createInterface({ input: process.stdin })) {
  const { hash, values, declared } = JSON.parse(line);
  const state = parseAddress(hash ?? formatAddress(stateOf(values)));
  const again = parseAddress(new URL(formatAddress(state), "http://localhost/").hash);
  console.log(JSON.stringify({ state, again, options: optionsIn(declared, state) }));
}
