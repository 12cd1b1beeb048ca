// Text on its way out (clipboard, downloads) and files on their way in (picker, drag and drop).

import { send } from "./inputs.js";
import { release } from "./page.js";

const opened = [];

function copyBySelection(text) {
  const fill = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return copied;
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

export function saveFile(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function openFile(file) {
  if (!file) return;
  // What cannot be read, such as a folder, is passed on as empty, and the game says so.
  const content = await file.slice(0, release.maxFileBytes + 1).arrayBuffer().catch(() => new ArrayBuffer(0));
  opened.push(content);
  send("FileOpened", file.name);
}

/** The content that belongs to the oldest `FileOpened` input. */
export const takeFile = () => opened.shift();

// It outlives each choice, since Safari forgets to report from an input that has been collected.
const picker = Object.assign(document.createElement("input"), { type: "file" });

export function chooseFile() {
  picker.value = "";
  picker.click();
}

export function listenToFiles() {
  picker.addEventListener("change", () => openFile(picker.files[0]));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    openFile(event.dataTransfer.files[0]);
  });
}
