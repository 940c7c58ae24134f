// A cell that runs from danger, and otherwise grazes.
//
// mindcade play agar --watch --xray --program mine="node examples/programs/agar.mjs"

import { createInterface } from "node:readline";

/** @typedef {{position: number[], mass: number}} Thing */
/** @typedef {{me: {biggest: Thing}, cells: Thing[], food: Thing[], threat_distance: number | null}} Senses */

const DANGER_GAP = 110;

/** @param {Senses} senses */
function decide(senses) {
  const me = senses.me.biggest;
  /** @param {Thing} thing */
  const offset = (thing) => thing.position.map((part, axis) => part - me.position[axis]);
  /** @param {Thing[]} things */
  const nearest = (things) =>
    things.sort((a, b) => Math.hypot(...offset(a)) - Math.hypot(...offset(b))).at(0);

  const threat = nearest(senses.cells.filter((cell) => cell.mass > me.mass * 1.2));
  if (threat && (senses.threat_distance ?? Infinity) < DANGER_GAP) {
    const marks = [{ at: threat.position, line: true, tone: "danger" }];
    return { move: offset(threat).map((part) => -part), say: "that cell could eat me", marks };
  }
  const food = nearest(senses.food);
  return food ? { move: offset(food), say: "all is quiet, so I graze" } : {};
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(decide(JSON.parse(line))));
}
