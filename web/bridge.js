// What the game asks of the page: its address, gamepads, sound, storage, the clipboard, and files.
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
  const inbox = [];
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

  const answers = {
    query: () => encode(location.search.slice(1)),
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
    save(text) {
      const href = URL.createObjectURL(new Blob([text], { type: "application/toml" }));
      Object.assign(document.createElement("a"), { href, download: "mindcade-level.toml" }).click();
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
      const topic = read(pointer, length);
      const answer = answers[topic]();
      if (answer.length <= room) {
        memory(answerPointer, room).set(answer);
        if (topic === "inbox") inbox.shift();
      }
      return answer.length;
    },
    mindcade_tell(pointer, length, textPointer, textLength) {
      listeners[read(pointer, length)](read(textPointer, textLength));
    },
    mindcade_pad(slot, pointer) {
      const found = pad(slot);
      if (!found) return -1;
      // Only the standard mapping promises that the third and fourth axes are a stick.
      const axes = found.axes.slice(0, found.mapping === "standard" ? 4 : 2);
      new Float32Array(wasm_memory.buffer, pointer >>> 0, 4).set(axes.map((axis) => axis || 0));
      return found.buttons.slice(0, 16).reduce((bits, button, n) => bits | (button.pressed << n), 0);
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

  // A browser allows sound and full screen only after a key or a touch, unless it is set up as a kiosk.
  function wake() {
    audio ??= window.AudioContext && new AudioContext({ sampleRate: SAMPLE_RATE });
    if (audio?.state === "suspended") audio.resume().catch(() => {});
    if (isKiosk && wantsFullScreen && !document.fullscreenElement) importObject.env.sapp_set_fullscreen(true);
  }
  for (const gesture of ["keydown", "pointerup"]) window.addEventListener(gesture, wake, true);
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
