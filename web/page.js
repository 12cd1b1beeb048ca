// The page around the canvas: its language and colours, the loading screen and the error screen.

export const byId = (id) => document.getElementById(id);
export const release = JSON.parse(byId("release").textContent);

/** Holds how the last visit looked, so that the next can look the same before Python is up. */
export const PAGE_KEY = "climb.page";

function readLastVisit() {
  try {
    return { ...JSON.parse(localStorage.getItem(PAGE_KEY)) };
  } catch {
    return {};
  }
}

export const lastVisit = readLastVisit();

export function remember(facts) {
  try {
    localStorage.setItem(PAGE_KEY, JSON.stringify({ ...readLastVisit(), ...facts }));
  } catch {
    // The next loading screen will use the default look.
  }
}

function guessLanguage() {
  const tags = [new URLSearchParams(location.search).get("lang"), lastVisit.language, ...navigator.languages];
  const known = Object.keys(release.words);
  const primaries = tags.map((tag) => String(tag).trim().toLowerCase().split(/[-_.]/)[0]);
  return primaries.find((primary) => known.includes(primary)) ?? known[0];
}

export let language = guessLanguage();

function translate(key, values = {}) {
  return release.words[language][`page.${key}`].replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

export function updatePageStyle(look) {
  const root = document.documentElement;
  language = look.language;
  root.lang = translate("tag");
  document.title = look.title ?? translate("title");
  for (const element of document.querySelectorAll("[data-text]")) element.textContent = translate(element.dataset.text);
  if (CSS.supports("color", look.background) && CSS.supports("color", look.ink)) {
    root.style.setProperty("--background", look.background);
    root.style.setProperty("--ink", look.ink);
    const surround = look.surround ?? look.background;
    document.body.style.background = document.querySelector("meta[name=theme-color]").content = surround;
  }
}

export function showProgress(bytes, total) {
  const megabytes = (count) => (count / 1e6).toFixed(1);
  // The last tenth of the bar stands for starting Python.
  byId("progress").value = (0.9 * bytes) / total;
  byId("step").textContent =
    bytes < total ? translate("downloading", { done: megabytes(bytes), total: megabytes(total) }) : translate("starting");
}

export function showGame() {
  if (!byId("failure").hidden) return;
  byId("cover").hidden = true;
  byId("frame").inert = false;
}

export const isCovered = () => !byId("cover").hidden;

/** Cover the game with the message `problem`. Only the first failure is shown, since it caused the rest. */
export function showFailure(problem, details, { button = "retry", saveReplay } = {}) {
  if (!byId("failure").hidden) return;
  byId("failure").dataset.problem = problem;
  byId("problem").textContent = translate(problem);
  byId("details").textContent = details;
  byId("retry").textContent = translate(button);
  byId("retry").onclick = () => location.reload();
  byId("report").hidden = !saveReplay;
  byId("report").onclick = saveReplay;
  byId("loading").hidden = true;
  byId("cover").hidden = byId("failure").hidden = false;
  byId("frame").inert = true;
  byId("retry").focus();
}
