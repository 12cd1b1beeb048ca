// Plays synthesised notes through Web Audio, and the vibration that goes with them.

const ATTACK_SECONDS = 0.008;
const SILENCE = 0.0001;
/** A running audio context keeps a thread busy even in silence. */
const SUSPEND_AFTER_MS = 3000;

let audio;
let unlocked = false;
let suspendTimer;

function resumeFor(seconds) {
  audio.resume().catch(() => {});
  clearTimeout(suspendTimer);
  suspendTimer = setTimeout(() => audio.suspend().catch(() => {}), seconds * 1000 + SUSPEND_AFTER_MS);
}

/** Browsers allow sound only once it has been started from inside a gesture. */
export function unlockSoundOnGesture() {
  if (!window.AudioContext) return;
  // Opening the device takes several frames, so it is done while the player reads the first screen.
  setTimeout(() => audio || (audio = new AudioContext()).suspend().catch(() => {}));
  const unlock = () => {
    if (navigator.userActivation?.hasBeenActive === false) return;
    audio ??= new AudioContext();
    unlocked = true;
    if (audio.state !== "running") resumeFor(0);
  };
  for (const type of ["pointerup", "keydown", "click"]) addEventListener(type, unlock, { capture: true });
}

/** One pattern for the whole sound, since a second call would cancel the first. Safari and Firefox have none. */
function vibrate(tones) {
  const pattern = [0];
  let end = 0;
  for (const [, , delay, , , , buzz] of tones.filter((tone) => tone[6]).sort((a, b) => a[2] - b[2])) {
    const start = Math.max(end, delay);
    pattern.push(Math.round(1000 * (start - end)), Math.round(1000 * buzz));
    end = start + buzz;
  }
  if (end) navigator.vibrate?.(pattern[1] ? pattern : pattern.slice(2));
}

export function playTones(tones) {
  if (!unlocked) return;
  vibrate(tones);
  for (const [hertz, seconds, delay, wave, volume, glideTo] of tones) {
    const start = audio.currentTime + delay;
    const end = start + Math.max(seconds, 2 * ATTACK_SECONDS);
    const oscillator = new OscillatorNode(audio, { type: wave });
    oscillator.frequency.setValueAtTime(hertz, start);
    if (glideTo) oscillator.frequency.exponentialRampToValueAtTime(glideTo, end);
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(Math.max(volume, SILENCE), start + ATTACK_SECONDS);
    envelope.gain.exponentialRampToValueAtTime(SILENCE, end);
    oscillator.connect(envelope).connect(audio.destination);
    oscillator.onended = () => envelope.disconnect();
    oscillator.start(start);
    oscillator.stop(end);
  }
  resumeFor(Math.max(0, ...tones.map(([, seconds, delay]) => seconds + delay)));
}
