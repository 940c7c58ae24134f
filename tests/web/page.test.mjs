// The page that ships, in real Chromium. Run by `scripts/test --web`.
/* global importObject, wasm_exports */
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, before, test } from "node:test";
import { field, frames, launch, log, native, newTab, root, serve, until } from "./site.mjs";

let browser, site;
before(async () => ([browser, site] = await Promise.all([launch(), serve()])));
after(async () => {
  site.stop();
  await browser.close();
});

async function visit(t, query, screen, options) {
  const page = await newTab(t, browser, options);
  await page.goto(`${site.url}${query}#log`);
  await until(page, screen);
  return page;
}

async function press(page, keys, screen) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
  return until(page, screen);
}

function dropFile(page, name, body) {
  return page.evaluate(
    ([name, body]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([`\ufeffformat = 1\r\nscene = "agar"\r\nname = "mine"\r\n${body}`], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, body],
  );
}

test("keys go from the menu into a round, the X-ray and the timeline", async (t) => {
  const page = await visit(t, "", /^menu/, { deviceScaleFactor: 1.5 });
  const size = () => page.$eval("canvas", (canvas) => [canvas.width, canvas.height]);
  assert.deepEqual(await size(), [960, 540]);
  await page.setViewportSize({ width: 500, height: 300 });
  await press(page, "Enter", /^intro/);
  const start = await press(page, "Space", /^play/);
  await page.keyboard.down("ArrowDown");
  await until(page, (line) => field(line, "y") > field(start, "y") + 40);
  await page.keyboard.up("ArrowDown");
  await press(page, "Tab", /^xray .* bot=(fsm|tree|influence)/);
  const end = field(await press(page, "r", /^rewind/), "tick");
  await press(page, "ArrowLeft", (line) => field(line, "tick") < end);
  assert.deepEqual(await size(), [750, 450]);
});

test("a pad does the same, and pauses the round when it is unplugged", async (t) => {
  const page = await visit(t, "", /^menu/);
  const set = async (down, axes = [0, 0, 0, 0]) => {
    const buttons = Array.from({ length: 17 }, (_, n) => ({ pressed: n === down }));
    const pad = down === "unplugged" ? null : { connected: true, mapping: "standard", axes, buttons };
    await page.evaluate((pad) => void (navigator.getGamepads = () => [null, pad]), pad);
    await frames(page, 2);
  };
  const tap = async (button, screen) => {
    await set(button);
    await set(null);
    return until(page, screen);
  };
  await tap(0, /^intro/);
  const start = await tap(0, /^play/);
  await set(null, [0.1, 0.1, 0, 0]);
  await frames(page, 10);
  assert.equal(field(await log(page), "y"), field(start, "y"), "that is inside the dead zone");
  await set(null, [0, -1, 0, 0]);
  await until(page, (line) => field(line, "y") < field(start, "y") - 40);
  await tap(3, /^xray/);
  await set("unplugged");
  await until(page, /^pause/);
  await tap(0, /^xray/);
});

test("fingers do the same on a phone held sideways", async (t) => {
  const phone = { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true };
  const page = await visit(t, "", /^menu/, phone);
  const tap = async (x, y, screen) => {
    await page.touchscreen.tap(x, y);
    await frames(page, 2);
    return until(page, screen);
  };
  await tap(125, 240, /^intro/);
  const start = await tap(422, 295, /^play/);
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x: 200, y: 250 });
  await touch("touchMove", { x: 100, y: 250 });
  await until(page, (line) => field(line, "x") < field(start, "x") - 40);
  await touch("touchEnd");
  await tap(80, 372, /^xray/);
});

test("the page provides every function that the module imports", async (t) => {
  const page = await visit(t, "", /^menu/);
  const provided = await page.evaluate(() => Object.keys(importObject.env).map((name) => `env.${name}`));
  const module = new WebAssembly.Module(await readFile(`${root}/dist/web/mindcade.wasm`));
  const imports = WebAssembly.Module.imports(module).map(({ module, name }) => `${module}.${name}`);
  assert.ok(imports.includes("env.mindcade_pad"));
  assert.deepEqual(
    imports.filter((name) => !provided.includes(name)),
    [],
  );
});

test("every scene opens, and each of its levels has the desktop's hash after 600 ticks", async (t) => {
  const page = await newTab(t, browser, { viewport: { width: 320, height: 180 } });
  const { scenes } = native("list");
  assert.ok(scenes.length > 0);
  for (const { name, levels } of scenes) {
    await page.goto(`${site.url}?scene=${name}&seed=7&watch=1&xray=1#log`);
    await until(page, /^xray .* bot=(?!none)/);
    // Loading the page takes seconds, so the other levels only change its address.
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
});

test("a link opens its set-up, and the pause menu copies that link", async (t) => {
  const query = "?scene=agar&level=classic&seed=7&xray=1&drifters=5";
  const page = await visit(t, query, /^xray .* drifters=5/, { permissions: ["clipboard-read", "clipboard-write"] });
  await press(page, `Escape ${"ArrowUp ".repeat(6)}Enter`, /^pause/);
  await frames(page, 4);
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), site.url + query);
});

test("a bad value gets a message and the menu, and stays text", async (t) => {
  const value = "<img src=x onerror=alert(1)>";
  const page = await visit(t, `?scene=agar&food=${encodeURIComponent(value)}`, /^menu/);
  assert.equal(await log(page), `menu scene=agar error=link: \`food\` must be a number, not \`${value}\``);
  assert.equal(await page.locator("img").count(), 0);
});

test("a dropped file is loaded, and a broken one is named", async (t) => {
  const page = await visit(t, "?scene=agar&watch=1", /^play/);
  const drop = (name, body) => dropFile(page, name, body);
  await drop("höhle.toml", 'tree = "wnader"');
  await until(page, /error=höhle.toml:4:8: unknown leaf `wnader`/);
  await drop("level.toml", "[params]\nfsm = 0\ntree = 0\ninfluence = 0\ndrifters = 0");
  await drop("höhle.toml", 'tree = "wander"');
  await until(page, /^(?!.*error)/);
  await frames(page, 3);
  await press(page, "Tab", /bot=mine$/);
});

test("a pointer that moves in straight lines gets from a dropped brain to its ranking", async (t) => {
  const page = await visit(t, "", /^menu/);
  let at = { x: 500, y: 80 };
  // The page sees each step, so every tile on the way is hovered over.
  const glide = async (x, y) => {
    for (let step = 1; step <= 16; step++) {
      await page.mouse.move(at.x + ((x - at.x) * step) / 16, at.y + ((y - at.y) * step) / 16);
      await frames(page, 1);
    }
    at = { x, y };
  };
  const click = async (screen) => {
    await page.mouse.click(at.x, at.y);
    return until(page, screen);
  };
  await page.mouse.move(at.x, at.y);
  await dropFile(page, "mine.toml", 'tree = "wander"');
  await until(page, /^menu scene=agar loaded=mine/);

  // Resting on another tile chooses it, and the brain waits with its own scene.
  await glide(380, 260);
  await until(page, /^menu scene=(?!agar)\w+$/);
  await glide(110, 218);
  await until(page, /^menu scene=agar loaded=mine/);

  await glide(290, 343);
  assert.match(await log(page), /^menu scene=agar loaded=mine/);
  await click(/^contest/);
  const ranked = await until(page, (line) => field(line, "rounds") >= 1);
  const ranking = ranked.match(/ ranking=(\S+)/)[1].split(",");
  assert.deepEqual(ranking.toSorted(), ["drifter", "fsm", "influence", "mine", "tree"]);
  assert.notEqual(ranking[0], "mine", "a brain that only wanders does not win");
});

test("in an article, keys never scroll, and leaving pauses and lets go of them", async (t) => {
  const page = await newTab(t, browser);
  await page.goto(new URL("/article", site.url).href);
  const game = page.frames()[1];
  await until(game, /^intro/);
  await page.mouse.click(240, 100);
  const start = await until(game, /^play/);
  for (const key of ["Space", "ArrowDown", "ArrowDown"]) await page.keyboard.press(key);
  await page.keyboard.down("ArrowRight");
  await until(game, (line) => field(line, "x") > field(start, "x") + 20);
  assert.equal(await page.evaluate(() => scrollY), 0);

  await page.mouse.click(600, 340);
  const paused = await until(game, /^pause/);
  await page.keyboard.up("ArrowRight");
  await game.evaluate(() => document.querySelector("canvas").focus());
  await page.keyboard.press("Escape");
  const later = await until(game, (line) => field(line, "tick") > field(paused, "tick") + 45);
  assert.ok(field(later, "x") < field(paused, "x") + 40, `${paused}, then ${later}`);
});

test("after one visit, any link works with the server gone", async (t) => {
  const [page, own] = [await newTab(t, browser), await serve()];
  t.after(own.stop);
  await page.goto(own.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  own.stop();
  await page.goto(`${own.url}?scene=agar&watch=1#log`);
  await until(page, /^play/);
});

test("missing or lost graphics get a plain message", async (t) => {
  const page = await visit(t, "", /^menu/);
  assert.ok(await page.locator("#cover").isHidden());
  await page.$eval("canvas", (canvas) => canvas.getContext("webgl").getExtension("WEBGL_lose_context").loseContext());
  await page.getByText("taken away Mindcade's graphics").waitFor();
  await page.addInitScript(() => void (HTMLCanvasElement.prototype.getContext = () => null));
  await page.getByRole("button", { name: "Reload" }).click();
  await page.getByText("Mindcade needs WebGL").waitFor();
});

test("a kiosk makes sound, keeps a score, and reloads itself after a fault", async (t) => {
  const page = await newTab(t, browser, { viewport: { width: 320, height: 180 } });
  await page.addInitScript(() => {
    if (localStorage.length === 0) localStorage.setItem("mindcade/scores.toml", "format = 1\nscores = [");
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (when) {
      window.isHeard ||= this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.01);
      start.call(this, when);
    };
  });
  await page.goto(`${site.url}?kiosk=1&scenes=agar&round_seconds=10#log`);
  await until(page, /^attract .*set aside as damaged-1-scores.toml/);
  await press(page, "x", /^intro/);
  await press(page, "Space = =", /^initials/);
  await page.waitForFunction(() => window.isHeard);
  while ((await log(page)).startsWith("initials")) {
    await page.keyboard.press("Escape");
    await frames(page, 3);
  }
  await page.$eval("canvas", (canvas) => canvas.getContext("webgl").getExtension("WEBGL_lose_context").loseContext());
  await page.waitForEvent("load");
  await until(page, /^attract(?!.*error)/);
  const stored = await page.evaluate(() => ({ ...localStorage }));
  assert.match(stored["mindcade/scores.toml"], /table = "agar arena round_seconds=10", initials = "---"/);
  assert.equal(stored["mindcade/damaged-1-scores.toml"], "format = 1\nscores = [");
});
