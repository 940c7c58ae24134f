// The page that ships, in real Firefox. Run by `scripts/test --firefox`.
import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { assertSameHashes, field, native, onPath, serve, until } from "./site.mjs";

test("keys go from the menu through a whole round, and every level has the desktop's hash", async (t) => {
  const executablePath = process.env.FIREFOX ?? onPath("firefox-esr", "firefox");
  const extraPrefsFirefox = { "webgl.force-enabled": true };
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, headless: false, extraPrefsFirefox });
  const site = await serve();
  t.after(() => Promise.all([browser.close(), site.stop()]));
  const [page, errors] = [await browser.newPage(), []];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.setViewport({ width: 480, height: 270 });
  const press = async (keys, screen) => {
    for (const key of keys) await page.keyboard.press(key);
    return until(page, screen);
  };

  await page.goto(`${site.url}#log`);
  await until(page, /^menu/);
  await press(["Enter"], /^intro/);
  const start = await press([" "], /^play/);
  await page.keyboard.down("ArrowDown");
  await until(page, (line) => field(line, "y") > field(start, "y") + 40);
  await page.keyboard.up("ArrowDown");
  await press(["Tab"], /^xray .* bot=(fsm|tree|influence)/);
  await press(["Tab"], /^play/);
  await press(["=", "="], (line) => field(line, "tick") > 5400);
  await until(page, /^(initials|results)/);

  for (const scene of native("list").scenes) {
    await page.goto(`${site.url}?scene=${scene.name}&seed=7&watch=1&xray=1#log`);
    await until(page, /^xray .* bot=(?!none)/);
    await assertSameHashes(page, scene);
  }
  assert.deepEqual(errors, []);
});
