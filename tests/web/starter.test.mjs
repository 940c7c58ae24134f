// The starter bot in JavaScript is tested here, since only these tests have Node.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

test("the starter in JavaScript outgrows a cell that does nothing", () => {
  const program = `${process.env.CARGO_TARGET_DIR ?? "target"}/debug/mindcade`;
  const flags = "sim agar --set round_seconds=20 --json --patience 60".split(" ");
  const mine = "--program=mine=node examples/programs/agar.mjs";
  const idle = `--program=idle=sh -c 'while read -r line; do echo {}; done'`;
  const { metrics } = JSON.parse(execFileSync(program, [...flags, mine, idle]));
  assert.ok(metrics["mass.mine"] > metrics["mass.idle"], JSON.stringify(metrics));
});
