// The page's language: its own sentences, and the fetching of the game's.

import { unlessBlocked } from "./storage.js";
import { downloadPacked } from "./unpack.js";

/** @typedef {{dir: string, title: string | null, words: Record<string, string>}} Language */
/** @typedef {(code: string, pack: Uint8Array, isLate: boolean) => void} Deliver Hands words to the game. */

/** Where the choice is repeated, since the settings can be read only once the game is running. */
const KEY = "language of parlor";

/** @type {Record<string, Language>} */
const LANGUAGES = JSON.parse(document.getElementById("languages")?.textContent ?? "");
/** @type {Map<string, Promise<Uint8Array>>} By file name. */
const packs = new Map();
let shown = "en";

/** @type {(name: string) => string} One of the page's sentences, by its id in `site.ftl` without `site-`. */
export const words = (name) => LANGUAGES[shown].words[name] ?? LANGUAGES.en.words[name];

/** @type {(tag: string) => string | undefined} The code for a tag such as `pt-BR`. */
function find(tag) {
  const code = Object.keys(LANGUAGES).find((known) => known.toLowerCase() === tag.toLowerCase());
  return code ?? (tag.includes("-") ? find(tag.replace(/-[^-]*$/, "")) : undefined);
}

/** The first of the browser's languages that there is. */
export const systemLanguage = navigator.languages.map(find).find(Boolean) ?? "en";

/** The language that the game is likely to want. */
export const expectedLanguage = () =>
  find(unlessBlocked(() => localStorage.getItem(KEY)) ?? "") ?? systemLanguage;

/**
 * Where storage is blocked, the game asks for its language a moment later.
 * @param {string} code
 */
export function rememberLanguage(code) {
  unlessBlocked(() =>
    code === systemLanguage ? localStorage.removeItem(KEY) : localStorage.setItem(KEY, code),
  );
}

/**
 * Puts the page itself into a language.
 * @param {string} code
 */
export function showLanguage(code) {
  shown = code;
  Object.assign(document.documentElement, { lang: code, dir: LANGUAGES[code].dir });
  document.querySelector("meta[name=description]")?.setAttribute("content", words("description"));
  for (const heading of document.querySelectorAll("h1")) heading.textContent = programName();
}

/** What the game is called in the page's language. */
export const programName = () => LANGUAGES[shown].title ?? "Parlor";

/** @type {(name: string) => Promise<Uint8Array>} */
function fetchOnce(name) {
  const pack = packs.get(name) ?? downloadPacked(name).then((bytes) => new Uint8Array(bytes));
  packs.set(name, pack);
  return pack;
}

/**
 * The pack of a language's screens. Its file begins with a line of the page's sentences.
 * @param {string} code
 */
export async function fetchWords(code) {
  const file = await fetchOnce(`words-${code}.lzma`);
  const end = file.indexOf(10);
  Object.assign(LANGUAGES[code].words, JSON.parse(new TextDecoder().decode(file.subarray(0, end))));
  return file.subarray(end + 1);
}

/**
 * The code and the pack to start with: `code`'s, or else the English if that comes first after a wait.
 * @param {string} code
 * @param {Promise<unknown>} patience
 */
export function firstWords(code, patience) {
  /** @type {(code: string) => Promise<[string, Uint8Array]>} */
  const fetchNamed = async (code) => [code, await fetchWords(code)];
  let hasCome = false;
  const wanted = fetchNamed(code).finally(() => (hasCome = true));
  return Promise.race([wanted, patience.then(() => (hasCome ? wanted : fetchNamed("en")))]);
}

/**
 * Gives the game all of a language, and has it kept for offline use.
 * @param {string} code
 * @param {Deliver} deliver
 */
export async function provideLanguage(code, deliver) {
  deliver(code, await fetchWords(code), false);
  if (code !== "en") deliver(code, await fetchOnce(`lessons-${code}.lzma`), true);
  (await navigator.serviceWorker?.ready)?.active?.postMessage(code);
}
