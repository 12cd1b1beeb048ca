// Text on its way out (clipboard, downloads) and files on their way in (picker, drag and drop).

import { send } from "./inputs.js";
import { release } from "./page.js";

const opened = [];

function copyBySelection(text) {
  // Safari copies only a real selection. It lies outside the game's controls, so their focus is put back.
  const focused = document.activeElement;
  const holder = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  holder.style.cssText = "position:fixed;top:0;opacity:0;font-size:16px";
  document.body.append(holder);
  try {
    holder.select();
    holder.setSelectionRange(0, text.length);
    return document.execCommand("copy");
  } catch {
    return false;
  } finally {
    holder.remove();
    focused?.focus({ preventScroll: true });
  }
}

export async function copyText(text) {
  // The older way comes first: it also works over plain HTTP and in an iframe without clipboard permission.
  if (copyBySelection(text)) return true;
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Nothing is awaited before the first attempt, which must fall inside the player's gesture. */
export async function shareText(text) {
  // A computer's share sheet often has no way to copy, and copying is what people there expect.
  if (navigator.share && matchMedia("(pointer: coarse)").matches) {
    try {
      await navigator.share(/^https?:\S+$/.test(text) ? { url: text } : { text });
      return "shared";
    } catch (error) {
      if (error.name === "AbortError" || error.name === "InvalidStateError") return "cancelled";
    }
  }
  return (await copyText(text)) ? "copied" : "failed";
}

export async function keepStorage() {
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  return (await navigator.storage?.persist?.().catch(() => false)) || isInstalled;
}

export function saveFile(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function openFile(file) {
  // What cannot be read, such as a folder, is passed on as empty, and the game says so.
  const content = await file.slice(0, release.maxFileBytes + 1).arrayBuffer().catch(() => new ArrayBuffer(0));
  opened.push(content);
  send("FileOpened", file.name);
}

async function openFiles(files) {
  for (const file of [...files]) await openFile(file);
}

/** The content that belongs to the oldest `FileOpened` input. */
export const takeFile = () => opened.shift();

// It outlives each choice, since Safari forgets to report from an input that has been collected.
const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true });

export function chooseFile() {
  picker.value = "";
  picker.click();
}

export function listenToFiles() {
  picker.addEventListener("change", () => openFiles(picker.files));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    openFiles(event.dataTransfer.files);
  });
}
