// What the game asks of the page: its address, gamepads, sound, storage, the clipboard, fonts and files.
// `src/platform/web.rs` is the other side.
/* global canvas, gl, importObject, wasm_memory */
/* exported bridge */
"use strict";

const bridge = (() => {
  // One byte over the limit on files is enough for the game to refuse one.
  const MOST_BYTES = (32 << 20) + 1;
  const RUMBLE_MS = 180;
  const SAMPLE_RATE = 44100;
  // Seconds of sound that are kept ready, to ride out a slow frame.
  const LEAD = 0.12;
  // SDL's bits for a hat, clockwise from up.
  const HAT_BITS = [1, 3, 2, 6, 4, 12, 8, 9];
  const inbox = [];
  // For each pad's name, the axis that is really its hat. For each slot, how many buttons were down.
  const [hatAxes, buttonsDown] = [new Map(), []];
  const isKiosk = /(^|&)kiosk(=1|=true|=)?(&|$)/i.test(location.search.slice(1));
  let [audio, queuedUntil, stored, wantsFullScreen] = [null, 0, "", false];

  const key = (name) => `mindcade/${name}`;
  const storage = {
    read: (name) => localStorage.getItem(key(name)),
    write: (name, text) => localStorage.setItem(key(name), text),
    rename(from, to) {
      storage.write(to, storage.read(from));
      localStorage.removeItem(key(from));
    },
  };

  const memory = (pointer, length) => new Uint8Array(wasm_memory.buffer, pointer >>> 0, length);
  const read = (pointer, length) => new TextDecoder().decode(memory(pointer, length));
  const encode = (text) => new TextEncoder().encode(text);

  function post(kind, text, bytes = []) {
    const head = encode(`${kind}\0${text}\0`);
    const message = new Uint8Array(head.length + bytes.length);
    message.set(head);
    message.set(bytes, head.length);
    inbox.push(message);
  }

  function pad(slot) {
    try {
      const found = navigator.getGamepads()[slot];
      return found?.connected ? found : null;
    } catch {
      // Plain http, and frames that were not allowed gamepads, have none.
      return null;
    }
  }

  const floats = (numbers) => new Uint8Array(new Float32Array(numbers).buffer);

  // Its hat, its count of axes, its axes and then its buttons.
  function readPad(slot) {
    const found = pad(slot);
    if (!found) return [];
    const [axes, buttons] = [found.axes.map((axis) => axis || 0), found.buttons.map((button) => +button.pressed)];
    // Chromium gives an unknown pad's hat as an axis of eight steps, which at rest is beyond its range.
    const resting = axes.findIndex((axis) => axis > 1.1);
    if (resting >= 0) hatAxes.set(found.id, resting);
    const hatAxis = hatAxes.get(found.id);
    const hat = HAT_BITS[Math.round((axes[hatAxis] + 1) * 3.5)] ?? 0;
    if (hatAxis !== undefined) axes[hatAxis] = 0;
    // A pad sends no events, and a player who has nothing else must get sound too.
    const down = buttons.filter(Boolean).length;
    if (down > (buttonsDown[slot] ?? 0)) wake();
    buttonsDown[slot] = down;
    return floats([hat, axes.length, ...axes, ...buttons]);
  }

  // Its advance, left, top and width, and then its coverage.
  let pen;
  function drawGlyph(code, isBold, em) {
    pen ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
    const [character, font] = [String.fromCodePoint(code), `${isBold ? 700 : 400} ${em}px system-ui, sans-serif`];
    pen.font = font;
    const measures = pen.measureText(character);
    const [left, top] = [-Math.ceil(measures.actualBoundingBoxLeft), -Math.ceil(measures.actualBoundingBoxAscent)];
    const width = Math.max(1, Math.ceil(measures.actualBoundingBoxRight) - left);
    const height = Math.max(1, Math.ceil(measures.actualBoundingBoxDescent) - top);
    // A new size clears the canvas, and its font too.
    Object.assign(pen.canvas, { width, height });
    pen.font = font;
    pen.fillText(character, -left, -top);
    const coverage = pen.getImageData(0, 0, width, height).data.filter((_, n) => n % 4 === 3);
    return [...floats([measures.width, left, top, width]), ...coverage];
  }

  const answers = {
    pad: readPad,
    model: (slot) => encode(`${pad(slot)?.mapping ?? ""} ${pad(slot)?.id ?? ""}`),
    glyph: drawGlyph,
    touch: () => encode(matchMedia("(pointer: coarse)").matches ? "yes" : ""),
    query: () => encode(location.search.slice(1)),
    address: () => encode(location.origin + location.pathname),
    log: () => encode(location.hash === "#log" ? "yes" : ""),
    inbox: () => inbox[0] ?? [],
    stored: () => encode(stored),
    today() {
      const now = new Date();
      return encode(new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10));
    },
  };

  const listeners = {
    log(line) {
      canvas.dataset.log = line;
    },
    async share(query) {
      const link = new URL(`?${query}`, location.href).href;
      try {
        await navigator.clipboard.writeText(link);
      } catch {
        history.replaceState(null, "", link);
        const where = window.top === window ? "It is in the address bar." : link;
        post("notice", `The browser would not copy the link. ${where}`);
      }
    },
    save(message) {
      const [download, text] = message.split("\0");
      const href = URL.createObjectURL(new Blob([text], { type: "application/toml" }));
      Object.assign(document.createElement("a"), { href, download }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },
    store(text) {
      const [verb, ...words] = text.split("\0");
      try {
        const found = storage[verb](...words);
        stored = found === null ? "-" : `+${found ?? ""}`;
      } catch (error) {
        stored = `!${error.name === "QuotaExceededError" ? "the browser's storage is full" : "the browser allows no storage"}`;
      }
    },
    rumble(text) {
      const [slot, strongMagnitude] = text.split(" ").map(Number);
      const effect = { duration: RUMBLE_MS, strongMagnitude };
      pad(slot)?.vibrationActuator?.playEffect?.("dual-rumble", effect).catch(() => {});
    },
  };

  Object.assign(importObject.env, {
    // The windowing library's loader lacks this one.
    glDepthMask: (isOn) => gl.depthMask(isOn !== 0),
    mindcade_ask(pointer, length, answerPointer, room) {
      const [topic, ...details] = read(pointer, length).split(" ");
      const answer = answers[topic](...details.map(Number));
      if (answer.length <= room) {
        memory(answerPointer, room).set(answer);
        if (topic === "inbox") inbox.shift();
      }
      return answer.length;
    },
    mindcade_tell(pointer, length, textPointer, textLength) {
      listeners[read(pointer, length)](read(textPointer, textLength));
    },
    mindcade_sound(pointer, count) {
      if (audio?.state !== "running") return 0;
      if (queuedUntil < audio.currentTime) queuedUntil = audio.currentTime + 0.02;
      if (count > 0) {
        const samples = new Float32Array(wasm_memory.buffer, pointer >>> 0, 2 * count);
        const buffer = audio.createBuffer(2, count, SAMPLE_RATE);
        for (const ear of [0, 1]) buffer.copyToChannel(samples.filter((_, n) => n % 2 === ear), ear);
        const source = new AudioBufferSourceNode(audio, { buffer });
        source.connect(audio.destination);
        // A start between two samples would click.
        queuedUntil = Math.round(queuedUntil * SAMPLE_RATE) / SAMPLE_RATE;
        source.start(queuedUntil);
        queuedUntil += buffer.duration;
      }
      return Math.max(0, Math.floor((audio.currentTime + LEAD - queuedUntil) * SAMPLE_RATE));
    },
    // miniquad's own throws when the browser refuses.
    async sapp_set_fullscreen(on) {
      wantsFullScreen = Boolean(on);
      try {
        if (on) await document.documentElement.requestFullscreen();
        else if (document.fullscreenElement) await document.exitFullscreen();
      } catch {
        if (isKiosk) return;
        post("notice", "The browser would not go full screen.");
        post("windowed", "");
      }
    },
  });

  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement && !isKiosk) post("windowed", "");
  });

  // A browser allows sound and full screen only after a press or a touch, unless it is set up as a kiosk.
  function wake() {
    audio ??= window.AudioContext && new AudioContext({ sampleRate: SAMPLE_RATE });
    resumeSound();
    if (isKiosk && wantsFullScreen && !document.fullscreenElement) importObject.env.sapp_set_fullscreen(true);
  }
  // After a call or a locked screen, Safari's state is not "suspended" but "interrupted".
  function resumeSound() {
    if (audio && audio.state !== "running") audio.resume().catch(() => {});
  }
  document.addEventListener("visibilitychange", () => document.hidden || resumeSound());
  for (const gesture of ["keydown", "pointerup", "touchend"]) window.addEventListener(gesture, wake, true);
  if (isKiosk) wake();

  // miniquad's own reads a file of any size, and garbles names that are not ASCII.
  async function drop(event) {
    event.preventDefault();
    for (const file of [...event.dataTransfer.files]) {
      try {
        post("file", file.name, new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()));
      } catch {
        post("notice", `Cannot read ${file.name}`);
      }
    }
  }

  return { drop, isKiosk };
})();
