// Loads the game, keeps the page out of its way, and says plainly when it cannot run.
/* global bridge, canvas, importObject, into_sapp_mousebutton, resize */
/* global wasm_exports:writable, wasm_memory:writable */
/* exported wasm_memory */
"use strict";

(() => {
  const [cover, bar, message, reload] = ["#cover", "progress", "#message", "button"].map((selector) =>
    document.querySelector(selector),
  );

  // The first failure is the cause, and any others follow from it.
  function fail(words) {
    if (!reload.hidden) return;
    message.textContent = words;
    [cover.hidden, bar.hidden, reload.hidden] = [false, true, false];
    window.blocking_event_loop = true;
    // Nobody is there to press the button.
    if (bridge.isKiosk) setTimeout(() => location.reload(), 3000);
  }

  async function download(url) {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url}: ${response.status}`);
    const [reader, chunks] = [response.body.getReader(), []];
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      chunks.push(part.value);
      bar.value += part.value.length;
    }
    return new Blob(chunks).arrayBuffer();
  }

  function hasWebGl() {
    const context = canvas.getContext("webgl", { alpha: false, antialias: false });
    const needed = ["ANGLE_instanced_arrays", "OES_vertex_array_object", "WEBGL_depth_texture"];
    return needed.every((extension) => context?.getExtension(extension));
  }

  // A module of one function, which makes a vector of sixteen zeros.
  function hasSimd() {
    const [header, type, declaration] = [[0, 97, 115, 109, 1, 0, 0, 0], [1, 5, 1, 96, 0, 1, 123], [3, 2, 1, 0]];
    const code = [10, 8, 1, 6, 0, 65, 0, 253, 15, 11];
    return WebAssembly.validate(new Uint8Array([...header, ...type, ...declaration, ...code]));
  }

  // Moving to a screen of another density changes the ratio with no resize event.
  function followPixelRatio() {
    resize(canvas, wasm_exports.resize);
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", followPixelRatio, { once: true });
  }

  function listen() {
    const focus = () => canvas.focus({ preventScroll: true });
    // An article that embeds the game keeps the keyboard until its reader asks otherwise.
    if (window.top === window) focus();
    window.addEventListener("focus", focus);
    canvas.addEventListener("pointerdown", focus);
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    // Tab is the X-ray, so Shift-Tab is the way out. Chords with Command are the browser's.
    const isNotOurs = (event) => event.metaKey || (event.shiftKey && event.code === "Tab");
    window.addEventListener("keydown", (event) => isNotOurs(event) && event.stopPropagation(), true);
    window.addEventListener("mouseup", (event) => {
      if (event.target !== canvas) wasm_exports.mouse_up(0, 0, into_sapp_mousebutton(event.button));
    });
    window.ondrop = bridge.drop;
    followPixelRatio();
  }

  async function start() {
    if (!window.WebAssembly || !hasWebGl()) {
      return fail("Mindcade needs WebGL and WebAssembly, and this browser has one missing or switched off.");
    }
    if (!hasSimd()) {
      return fail("This browser is too old for Mindcade, which needs WebAssembly SIMD. Please update it.");
    }
    if (location.protocol === "file:") {
      return fail("A browser will not run Mindcade from a file. Serve this folder over HTTP.");
    }
    const bytes = await download(canvas.dataset.wasm).catch(() => null);
    if (!bytes) return fail("Mindcade could not be downloaded. Check the connection.");
    // miniquad's own loader would put a silent stub in place of a missing import.
    const { instance } = await WebAssembly.instantiate(bytes, importObject);
    [wasm_exports, wasm_memory] = [instance.exports, instance.exports.memory];
    wasm_exports.main();
    listen();
    cover.hidden = reload.hidden;
    // Without it, everything works but playing offline.
    navigator.serviceWorker?.register("offline.js").catch(() => {});
  }

  const crashed = "Mindcade has stopped because of a fault.";
  reload.addEventListener("click", () => location.reload());
  window.addEventListener("error", (event) => {
    if (event.error instanceof WebAssembly.RuntimeError || /\/gl-\w+\.js$/.test(event.filename)) fail(crashed);
  });
  canvas.addEventListener("webglcontextlost", () => fail("The browser has taken away Mindcade's graphics."));
  start().catch((error) => {
    fail(crashed);
    throw error;
  });
})();
