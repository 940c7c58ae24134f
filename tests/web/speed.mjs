// Times each scene in Chromium and on one thread of the desktop program that is given, and prints JSON.
// Run by `scripts/bench web`.
/* global wasm_exports */
import { launch, run, serve, until } from "./site.mjs";

const program = process.argv[2];
// Each side has at least this many turns, and more until this long has gone, so a light scene has many.
const LEAST_TURNS = 9;
const LEAST_MS = 8000;
const LARGE = [
  { name: "dogfight", setting: "ships=300", ticks: 600 },
  { name: "flock", setting: "boids=30000", ticks: 150 },
  { name: "crowd", setting: "agents=20000", ticks: 600 },
];

/** Microseconds a tick, without the time to set the round up. */
function timePage({ query, ticks }) {
  history.replaceState(null, "", query);
  // The page's clock is coarse, so a quick round is played many times over.
  const time = (count) => {
    const began = performance.now();
    let rounds = 0;
    for (; performance.now() - began < 40; rounds++) wasm_exports.mindcade_hash(count);
    return (performance.now() - began) / rounds;
  };
  return ((time(ticks) - time(0)) * 1000) / ticks;
}

const [browser, site] = await Promise.all([launch(), serve()]);
const page = await browser.newPage({ viewport: { width: 320, height: 180 } });
await page.goto(`${site.url}#log`);
await until(page, /^menu/);
// Drawing in software would take both cores.
await page.evaluate(() => void (window.blocking_event_loop = true));

const rows = [];
for (const { name, setting, ticks = 2400 } of [...run(program, "list").scenes, ...LARGE]) {
  const flags = setting ? `${name} --set ${setting}` : name;
  const row = { flags, desktop_us: Infinity, page_us: Infinity };
  // They take turns, and each keeps its best, since a shared machine changes speed by the second.
  const began = Date.now();
  for (let turn = 0; turn < LEAST_TURNS || Date.now() - began < LEAST_MS; turn++) {
    const desktop = run(program, ...`sim ${flags} --ticks ${ticks} --threads 1 --timing`.split(" "));
    const query = `?scene=${name}&seed=1&${setting ?? ""}`;
    row.desktop_us = Math.min(row.desktop_us, desktop.tick_us.mean);
    row.page_us = Math.min(row.page_us, await page.evaluate(timePage, { query, ticks: desktop.ticks }));
  }
  rows.push(row);
}
console.log(JSON.stringify(rows));
site.stop();
await browser.close();
