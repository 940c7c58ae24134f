// The page that ships, in real Chromium. Run by `scripts/test --web`.
/* global importObject */
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, before, test } from "node:test";
import { assertSameHashes, field, frames, launch, log, native, newTab, root, serve, until } from "./site.mjs";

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

function dropText(page, name, text) {
  return page.evaluate(
    ([name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, text],
  );
}

const dropFile = (page, name, body) =>
  dropText(page, name, `\ufeffformat = 1\r\nscene = "agar"\r\nname = "mine"\r\n${body}`);

/** Replaces the browser's pads with one that has button `down` held, or with none. */
async function setPad(page, state) {
  const buttons = Array.from({ length: 17 }, (_, n) => ({ pressed: n === state?.down }));
  const pad = state && { connected: true, id: "A pad", mapping: "standard", axes: [0, 0, 0, 0], buttons, ...state };
  // In one call, so that on a slow machine a button is not held for long enough to repeat.
  await page.evaluate(async (pad) => {
    navigator.getGamepads = () => [null, pad];
    for (let n = 0; n < 2; n++) await new Promise(requestAnimationFrame);
  }, pad);
}

const PHONE = { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true };

async function tap(page, x, y, screen) {
  await page.touchscreen.tap(x, y);
  await frames(page, 2);
  return until(page, screen);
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
  const set = (down, axes = [0, 0, 0, 0]) => setPad(page, down === "unplugged" ? null : { down, axes });
  const push = async (button, screen) => {
    await set(button);
    await set(null);
    return until(page, screen);
  };
  await push(0, /^intro/);
  const start = await push(0, /^play/);
  await set(null, [0.1, 0.1, 0, 0]);
  await frames(page, 10);
  assert.equal(field(await log(page), "y"), field(start, "y"), "that is inside the dead zone");
  await set(null, [0, -1, 0, 0]);
  await until(page, (line) => field(line, "y") < field(start, "y") - 40);
  await push(3, /^xray/);
  await set("unplugged");
  await until(page, /^pause/);
  await push(0, /^xray/);
});

test("an unknown pad is mapped with its hat, and alone it starts the sound", async (t) => {
  const page = await newTab(t, browser, { viewport: { width: 320, height: 180 } });
  // As on an iPhone whose screen has been locked.
  await page.addInitScript(() => {
    Object.defineProperty(AudioContext.prototype, "state", { get: () => "interrupted" });
    AudioContext.prototype.resume = async () => void (window.isResumed = true);
  });
  await page.goto(`${site.url}#log`);
  await until(page, /^menu/);
  const REST = 1.2857;
  const set = (down, hat = REST) => setPad(page, { id: "0079-0006-Encoder", mapping: "", down, axes: [0, 0, hat] });
  const push = async (down, hat, screen) => {
    await set(down, hat);
    await set();
    return until(page, screen);
  };
  await set();
  await push(9, REST, /^options/);
  assert.ok(await page.evaluate(() => window.isResumed));
  await push(0, REST, /^settings/);
  for (let n = 0; n < 3; n++) await push(null, -1, /^settings/);
  await push(0, REST, /^pad_test/);
  await press(page, "Enter", /^mapping step=1$/);
  await push(5, REST, /^mapping step=2$/);
  await push(4, REST, /^mapping step=3$/);
  await press(page, "Enter ".repeat(11).trim(), /^pad_test/);
  await press(page, "Escape", /^settings/);
  await push(4, REST, /^menu/);
  const stored = await page.evaluate(() => localStorage.getItem("mindcade/gamecontrollerdb.txt"));
  assert.match(stored, /^\w{32},0079-0006-Encoder,a:b5,b:b4,platform:Web,\n$/);
});

test("taps alone play the scenes that have a cursor", async (t) => {
  const page = await newTab(t, browser, PHONE);
  const start = async (query) => {
    await page.goto(`${site.url}?${query}&seed=1#log`);
    await until(page, /^intro/);
    return tap(page, 422, 285, /^play/);
  };
  for (const scene of ["paths", "qgraph"]) {
    const before = await start(`scene=${scene}`);
    await tap(page, 600, 200, (line) => field(line, "x") > field(before, "x") + 20);
  }
  await start("scene=crowd&agents=200");
  await tap(page, 705, 90, (line) => field(line, "x") > 1200 && field(line, "y") < 200);

  await start("scene=navmesh&level=workshop");
  const obstacles = async () => {
    const [download] = await Promise.all([page.waitForEvent("download"), tap(page, 655, 325, /^play/)]);
    return (await readFile(await download.path(), "utf8")).match(/\[\[/g).length;
  };
  const before = await obstacles();
  await tap(page, 520, 325, /^play/);
  await tap(page, 430, 130, /^play/);
  assert.equal(await obstacles(), before + 1, "Crate, the floor and Save have each been tapped");
});

test("fingers do the same on a phone held sideways, and turning it upright pauses", async (t) => {
  const page = await visit(t, "", /^menu/, PHONE);
  // Only the footer for fingers has Options here, so that is the one that it starts with.
  await tap(page, 770, 388, /^options/);
  await tap(page, 60, 388, /^menu/);
  await tap(page, 125, 235, /^intro/);
  const start = await tap(page, 422, 285, /^play/);
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x: 200, y: 250 });
  await touch("touchMove", { x: 100, y: 250 });
  await until(page, (line) => field(line, "x") < field(start, "x") - 40);
  await touch("touchEnd");
  await tap(page, 80, 372, /^xray/);
  await page.setViewportSize({ width: 390, height: 844 });
  await until(page, /^pause/);
});

test("a thumb rides a cycle and drives a car, and a finger draws a track that is kept", async (t) => {
  const page = await newTab(t, browser, PHONE);
  const devtools = await page.context().newCDPSession(page);
  const touch = async (type, ...touchPoints) => {
    await devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    await frames(page, 2);
  };
  const start = async (query) => {
    await page.goto(`${site.url}?${query}&seed=1#log`);
    await until(page, /^intro/);
    return tap(page, 200, 305, /^play/);
  };
  for (const scene of ["cycles", "racers"]) {
    const before = await start(`scene=${scene}&level=easy`);
    await touch("touchStart", { x: 200, y: 250 });
    await touch("touchMove", { x: 200, y: 150 });
    await until(page, (line) => field(line, "y") < field(before, "y") - 1);
    await touch("touchEnd");
  }
  await start("scene=racers&level=draw");
  for (let corner = 0; corner <= 6; corner++) {
    const [x, y] = [422 + 180 * Math.cos(corner), 170 + 70 * Math.sin(corner)];
    await touch(corner ? "touchMove" : "touchStart", { x, y });
  }
  await touch("touchEnd");
  await page.waitForFunction(() => localStorage.getItem("mindcade/drafts.toml")?.includes("outline"));
});

test("taps build a bot, which is ranked, is there after a reload, and travels in a link", async (t) => {
  const page = await visit(t, "", /^menu/, { ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });
  const stored = (page) => page.evaluate(() => localStorage.getItem("mindcade/brains.toml") ?? "");
  const isStored = (page) =>
    page.waitForFunction(() => /distance < 70.*\n.*"prey_near", "pounce"/.test(localStorage.getItem("mindcade/brains.toml")));
  await tap(page, 730, 178, /^workshop open=cards/);
  await tap(page, 190, 80, /open=picker/);
  // The slider, Done, Add a card, and then a tile for its condition and one for its action.
  await tap(page, 231, 295, /open=picker/);
  await tap(page, 70, 370, /open=cards/);
  await tap(page, 240, 211, /open=picker .*lines=4/);
  await tap(page, 60, 205, /open=picker/);
  await tap(page, 140, 205, /open=cards/);
  await isStored(page);
  await until(page, (line) => field(line, "rounds") >= 1);

  await page.goto(`${site.url}?workshop=1#log`);
  await until(page, /^workshop .*lines=4/);
  await press(page, "Escape ArrowDown ArrowDown Enter", /open=code/);
  await press(page, "Enter", /open=code/);
  await frames(page, 4);
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const elsewhere = await visit(t, link.replace(site.url, ""), /^workshop .*lines=4/);
  await isStored(elsewhere);
  assert.equal(await stored(elsewhere), await stored(page));
});

test("the page provides every function that the module imports", async (t) => {
  const page = await visit(t, "", /^menu/);
  const provided = await page.evaluate(() => Object.keys(importObject.env).map((name) => `env.${name}`));
  const name = await page.$eval("canvas", (canvas) => canvas.dataset.wasm);
  const module = new WebAssembly.Module(await readFile(`${root}/dist/web/${name}`));
  const imports = WebAssembly.Module.imports(module).map(({ module, name }) => `${module}.${name}`);
  assert.ok(imports.includes("env.mindcade_ask"));
  assert.deepEqual(
    imports.filter((name) => !provided.includes(name)),
    [],
  );
});

test("every scene opens, and each of its levels has the desktop's hash after 600 ticks", async (t) => {
  const page = await newTab(t, browser, { viewport: { width: 320, height: 180 } });
  const { scenes } = native("list");
  assert.ok(scenes.length > 0);
  for (const scene of scenes) {
    await page.goto(`${site.url}?scene=${scene.name}&seed=7&watch=1&xray=1#log`);
    await until(page, /^xray .* bot=(?!none)/);
    await assertSameHashes(page, scene);
  }
});

test("a replay of random play, tuning and edits ends on the desktop's hash in every scene", async (t) => {
  const page = await visit(t, "", /^menu/, { viewport: { width: 320, height: 180 } });
  for (const { name } of native("list").scenes) {
    const file = `${process.env.MINDCADE_REPLAYS}/${name}`;
    await dropText(page, "replay.toml", await readFile(file, "utf8"));
    await until(page, new RegExp(` final_hash=${native("replay", file).hash}`));
  }
});

test("a link opens its set-up, and the pause menu copies that link", async (t) => {
  const query = "?scene=agar&level=classic&seed=7&xray=1&drifters=5";
  const page = await visit(t, query, /^xray .* drifters=5/, { permissions: ["clipboard-read", "clipboard-write"] });
  await press(page, `Escape ${"ArrowUp ".repeat(7)}Enter`, /^pause/);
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

test("on a slow network, a returning visitor runs one whole build and never parts of two", async (t) => {
  let isNewBuild = false;
  // In the new build all the code is other code, and the page and the wasm file are slow to come.
  const own = await serve(async (name, body) => {
    if (!isNewBuild) return body;
    if (/\.(html|wasm)$/.test(name)) await new Promise((resolve) => setTimeout(resolve, 4000).unref());
    return /^(gl|bridge|page)\b/.test(name) ? 'throw new Error("of the new build")' : body;
  });
  t.after(own.stop);
  const page = await newTab(t, browser, { viewport: { width: 320, height: 180 } });
  await page.goto(own.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const names = await page.evaluate(() => [...document.scripts].map((script) => script.getAttribute("src")));
  assert.ok(names.length === 3 && names.every((name) => /-\w{12}\.js$/.test(name)), `${names}`);
  isNewBuild = true;
  await page.goto(`${own.url}?scene=agar&watch=1#log`);
  await until(page, /^play/);
});

test("letters that our fonts lack are drawn by the browser", async (t) => {
  const page = await newTab(t, browser, { viewport: { width: 320, height: 180 } });
  await page.addInitScript(() => {
    const fillText = CanvasRenderingContext2D.prototype.fillText;
    window.borrowed = new Set();
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      fillText.call(this, text, ...place);
      if (this.getImageData(0, 0, this.canvas.width, this.canvas.height).data.includes(255)) window.borrowed.add(text);
    };
  });
  await page.goto(`${site.url}?kiosk=1&scenes=maze&banner=${encodeURIComponent("Hi Д 欢 ώ")}#log`);
  await until(page, /^attract/);
  assert.deepEqual(await page.evaluate(() => [...window.borrowed]), ["Д", "欢", "ώ"]);
});

test("a browser without SIMD gets a plain message", async (t) => {
  const page = await newTab(t, browser);
  const SIMD_PREFIX = 253;
  await page.addInitScript((prefix) => void (WebAssembly.validate = (bytes) => !bytes.includes(prefix)), SIMD_PREFIX);
  await page.goto(site.url);
  await page.getByText("too old for Mindcade").waitFor();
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
