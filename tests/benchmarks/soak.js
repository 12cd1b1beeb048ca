// Runs before the page. Frames come as fast as the game can take them, each worth 1/60 s, and a seeded
// monkey sends input through the DOM.

const FRAME_MS = 1000 / 60;
const KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Enter", " ", "Escape", "1", "2", "3", "e", "b", "h"];
/** After so many inputs the monkey is moved to another position, since it would never get far by itself. */
const INPUTS_A_VISIT = 40;
const LONGEST_WAIT_FRAMES = 200;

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
  // At least one task, or downloads and events would never get a turn.
  do await nextTask();
  while (!pending);
  const callback = pending;
  pending = null;
  skipped += FRAME_MS;
  callback(performance.now());
}

function stroke(from, to, pointerType = choose(["mouse", "touch"])) {
  const { left, top } = canvas.getBoundingClientRect();
  for (const [type, [x, y]] of [["pointerdown", from], ["pointermove", to], ["pointerup", to]]) {
    const details = { clientX: left + x, clientY: top + y, isPrimary: true, pointerType, bubbles: true };
    canvas.dispatchEvent(new PointerEvent(type, details));
  }
}

function tap({ x, y, w, h }, pointerType) {
  const point = [x + w * (0.1 + 0.8 * random()), y + h / 2];
  stroke(point, point, pointerType);
}

const uses = new Map();

/** A control of the kind that has been tried least here, so that rare screens get their turn. */
function leastTried({ game, screen, targets }) {
  const kind = ({ id }) => `${game} ${screen} ${id.split(/[ :]/)[0]}`;
  const count = (target) => uses.get(kind(target)) ?? 0;
  const fewest = Math.min(...targets.map(count));
  const target = choose(targets.filter((other) => count(other) === fewest));
  uses.set(kind(target), fewest + 1);
  return target;
}

function monkey(mirror) {
  const { targets, legal, W, H } = mirror;
  const anywhere = () => [random() * W, random() * H];
  const moves = targets.filter(({ id }) => legal.includes(id));
  const roll = random();
  if (roll < 0.12) document.body.dispatchEvent(new KeyboardEvent("keydown", { key: choose(KEYS), bubbles: true }));
  else if (roll < 0.18 || !targets.length) stroke(anywhere(), anywhere());
  else if (roll < 0.2) canvas.dispatchEvent(new WheelEvent("wheel", { deltaY: (random() - 0.4) * 600 }));
  else if (roll < 0.4 && moves.length) tap(choose(moves));
  else if (roll < 0.55) tap(choose(targets));
  else tap(leastTried(mirror));
}

async function settle() {
  let count = 0;
  do await frame();
  while (++count < 4 || (window.__atomGame.busy && count < LONGEST_WAIT_FRAMES));
}

/** Open a replay's link, and click these controls. */
async function visit([code, clicks]) {
  location.hash = `replay=${code}`;
  await settle();
  for (const wanted of clicks) {
    const target = window.__atomGame.targets.find(({ id }) => id === wanted);
    if (target) tap(target, "mouse");
    await settle();
  }
}

let visits = [];
let phaseFields = {};
let inputsMade = 0;

window.soak = {
  begin(seed, tour, fields) {
    [state, visits, phaseFields, uncapped] = [seed, tour, fields, true];
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "x", bubbles: true }));
  },
  /** Returns the screens that took an input, named as in screens.py. */
  async run(inputs, framesPerInput) {
    const seen = new Set();
    let [due, haste] = [0, 0];
    while (inputs--) {
      if (inputsMade % INPUTS_A_VISIT === 0) await visit(visits[(inputsMade / INPUTS_A_VISIT) % visits.length]);
      inputsMade++;
      const mirror = window.__atomGame;
      const { game, screen, data } = mirror;
      seen.add(screen === "play" ? `${game}/play/${data[phaseFields[game]]}` : `${game}/${screen}`);
      monkey(mirror);
      // Every other input comes early, to fall within the animation of the one before.
      haste = haste ? 0 : 1 + Math.floor(Math.sqrt(random()) * (framesPerInput - 1));
      for (due += framesPerInput; due > haste; due--) await frame();
    }
    while (!pending) await nextTask();
    return [...seen];
  },
};
