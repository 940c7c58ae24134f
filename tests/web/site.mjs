// dist/web served under a sub-path, and a browser to visit it with.
/* global wasm_exports */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
const FOLDER = "/some/sub-path/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".json": "application/json" };
// Only a guard against a hang. Nothing here measures speed.
const PATIENCE_MS = 90_000;

const DEBUG_PROGRAM = resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "debug/mindcade");

export const run = (program, ...args) => JSON.parse(execFileSync(program, [...args, "--json"]));

export const native = (...args) => run(DEBUG_PROGRAM, ...args);

export const onPath = (...names) =>
  execFileSync("sh", ["-c", names.map((name) => `command -v ${name}`).join(" || ")], { encoding: "utf8" }).trim();

/** Holds the page's hashes for a scene's levels to the desktop's. */
export async function assertSameHashes(page, { name, levels }) {
  // Loading the page takes seconds, so each level only changes its address.
  const hashes = await page.evaluate(
    (queries) =>
      queries.map((query) => {
        history.replaceState(null, "", query);
        return BigInt.asUintN(64, wasm_exports.mindcade_hash(600)).toString(16).padStart(16, "0");
      }),
    levels.map((level) => `?scene=${name}&level=${level}&seed=7`),
  );
  const wanted = levels.map((level) => native("sim", name, "--level", level, "--seed", "7", "--ticks", "600").hash);
  assert.deepEqual(hashes, wanted, `${name}: ${levels}`);
}

/** `tamper` may change or delay a file, given its name and its bytes. */
export async function serve(tamper = (name, body) => body) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    if (pathname === "/article") {
      const frame = `<iframe src="${FOLDER}?scene=agar#log" width="480" height="270"></iframe>`;
      const page = `<link rel="icon" href="data:,">${frame}<div style="height: 9000px"></div>`;
      return response.writeHead(200, { "content-type": "text/html" }).end(page);
    }
    const name = pathname === FOLDER ? "index.html" : basename(pathname);
    const body = await tamper(name, await readFile(resolve(root, "dist/web", name)).catch(() => null));
    if (!body || !pathname.startsWith(FOLDER)) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${server.address().port}${FOLDER}`, stop };
}

export function launch() {
  const args = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"];
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath("chromium", "chromium-browser"), args });
}

/** A fresh tab that is closed after the test, which then fails if the console has an error. */
export async function newTab(test, browser, options = {}) {
  const context = await browser.newContext({ viewport: { width: 640, height: 360 }, ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  const [page, errors] = [await context.newPage(), []];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("dialog", (dialog) => errors.push(dialog.message()) && dialog.dismiss());
  page.on("console", (line) => line.type() === "error" && errors.push(line.text()));
  test.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  return page;
}

export const log = (page) => page.evaluate(() => document.querySelector("canvas").dataset.log ?? "");

export const field = (line, name) => Number(line.match(` ${name}=(-?\\d+)`)?.[1]);

/** Waits for the game to log a line that matches a pattern, or satisfies a function. */
export async function until(page, wanted) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const line = await log(page);
    if (wanted instanceof RegExp ? wanted.test(line) : wanted(line)) return line;
    assert.ok(Date.now() < deadline, `the page never got to ${wanted}; it last said "${line}"`);
    await frames(page, 1);
  }
}

export async function frames(page, count) {
  for (let n = 0; n < count; n++) await page.evaluate(() => new Promise(requestAnimationFrame));
}
