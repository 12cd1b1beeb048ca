// Runs before the page. Frames come as fast as the game can take them, each worth 1/60 s, and a seeded
// monkey sends input through the DOM.

const FRAME_MS = 1000 / 60;
const KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Enter", " ", "Escape", "1", "2", "3", "e", "b", "h"];
/** Rarely chosen, so that runs get somewhere before they are left. */
const DETOURS = /^(new|menu|help|lang|hint|share|export|import)$/;

const realNow = performance.now.bind(performance);
const realRequest = requestAnimationFrame;
const realCancel = cancelAnimationFrame;
const channel = new MessageChannel();
let skipped = 0;
let pending = null;
let uncapped = false;
let state = 1;

performance.now = () => realNow() + skipped;
window.requestAnimationFrame = (callback) => (uncapped ? ((pending = callback), -1) : realRequest(callback));
window.cancelAnimationFrame = (id) => (id === -1 ? (pending = null) : realCancel(id));

const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
const choose = (items) => items[Math.floor(random() * items.length)];
const nextTask = () => new Promise((resolve) => ((channel.port1.onmessage = resolve), channel.port2.postMessage(0)));

async function frame() {
  while (!pending) await nextTask();
  const callback = pending;
  pending = null;
  skipped += FRAME_MS;
  callback(performance.now());
}

function stroke(from, to) {
  const { left, top } = canvas.getBoundingClientRect();
  const pointerType = choose(["mouse", "touch"]);
  for (const [type, [x, y]] of [["pointerdown", from], ["pointermove", to], ["pointerup", to]]) {
    canvas.dispatchEvent(new PointerEvent(type, { clientX: left + x, clientY: top + y, isPrimary: true, pointerType }));
  }
}

function monkey({ targets, W, H }) {
  const anywhere = () => [random() * W, random() * H];
  const roll = random();
  const usual = targets.filter(({ id }) => !DETOURS.test(id));
  const target = choose(usual.length && random() < 0.8 ? usual : targets);
  if (roll < 0.12) document.body.dispatchEvent(new KeyboardEvent("keydown", { key: choose(KEYS), bubbles: true }));
  else if (roll < 0.2 || !target) stroke(anywhere(), anywhere());
  else if (roll < 0.22) canvas.dispatchEvent(new WheelEvent("wheel", { deltaY: (random() - 0.4) * 600 }));
  else {
    const point = [target.x + target.w * (0.1 + 0.8 * random()), target.y + target.h / 2];
    stroke(point, point);
  }
}

window.soak = {
  begin(seed) {
    state = seed;
    uncapped = true;
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "x", bubbles: true }));
  },
  /** Returns the screens that it saw. */
  async run(inputs, framesPerInput) {
    const seen = new Set();
    while (inputs--) {
      const mirror = window.__atomGame;
      seen.add(`${mirror.game}/${mirror.screen}`);
      monkey(mirror);
      for (let count = 0; count < framesPerInput; count++) await frame();
    }
    while (!pending) await nextTask();
    return [...seen];
  },
};
