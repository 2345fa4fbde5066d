// The frame's accessible nodes as real elements, lying unseen over what the canvas draws.

import { words } from "./language.js";

/**
 * @typedef {object} Node
 * @property {string} id
 * @property {string} role
 * @property {string} label
 * @property {string | null} value
 * @property {string | null} group The name of a radio button's set.
 * @property {number[] | null} range A slider's least, greatest and current numbers.
 * @property {boolean} enabled
 * @property {boolean | null} checked
 * @property {[number, number] | null} place A cell's row and column.
 * @property {number[]} box Left, top, width and height in device pixels.
 */

/** @typedef {{nodes: Node[], focus: string | null, dialog: string | null, colors: Record<string, string>}} Frame */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/** @type {Record<string, (node: Node) => Attributes>} */
const CONTROLS = {
  Button: ({ checked }) => ({ role: "button", "aria-pressed": checked }),
  Menu: ({ checked }) => ({ role: "button", "aria-haspopup": "menu", "aria-expanded": checked }),
  MenuItem: ({ checked }) => ({
    role: checked === null ? "menuitem" : "menuitemcheckbox",
    "aria-checked": checked,
  }),
  Radio: ({ checked }) => ({ role: "radio", "aria-checked": checked }),
  Switch: ({ checked }) => ({ role: "switch", "aria-checked": checked }),
  Cell: () => ({ role: "gridcell" }),
  Region: () => ({ role: "group" }),
  TextField: () => ({ autocomplete: "off", dir: "auto", enterkeyhint: "done" }),
  Slider: ({ value, range }) => ({
    role: "slider",
    "aria-valuetext": value,
    "aria-valuemin": range?.[0],
    "aria-valuemax": range?.[1],
    "aria-valuenow": range?.[2],
  }),
};

/**
 * The containers that a node stands in, outermost first, each with its key.
 * @param {Node} node
 * @returns {[string, Attributes][]}
 */
function containers({ role, group, place }) {
  if (role === "MenuItem") return [["menu", { role: "menu", "aria-label": words("commands") }]];
  if (role === "Radio")
    return [[`radios ${group}`, { role: "radiogroup", "aria-label": group ?? words("choices") }]];
  if (!place) return [];
  return [
    ["board", { role: "grid", "aria-label": words("board") }],
    [`row ${place[0]}`, { role: "row" }],
  ];
}

/** @type {(element: Element, attributes: Attributes) => void} */
function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
  }
}

/** Mirrors frames, and announces what changes. */
export class Mirror {
  /** @type {Map<string, HTMLElement>} */
  #elements = new Map();
  /** @type {string[]} */
  #statuses = [];
  /** @type {string | null | undefined} */
  #focus;
  /** Whether a focus event is this mirror's own doing. */
  isFocusing = false;

  /**
   * @param {HTMLElement} root
   * @param {HTMLElement} announcer
   */
  constructor(root, announcer) {
    this.root = root;
    this.announcer = announcer;
  }

  /**
   * The game will follow the browser's focus to this control. By then it may have left the page.
   * @param {string | null | undefined} id
   */
  expectFocus(id) {
    this.#focus = id;
  }

  /** @param {string} text */
  announce(text) {
    this.announcer.append(Object.assign(document.createElement("p"), { textContent: text }));
    while (this.announcer.children.length > 12) this.announcer.firstChild?.remove();
  }

  /** @param {Frame} frame */
  show({ nodes, focus, dialog, colors }) {
    const hadFocus = this.root.contains(document.activeElement);
    this.#arrange(nodes, focus, dialog);
    // The focus follows the game's, but is never pulled back from elsewhere on a mere repaint.
    const focused = this.#elements.get(`${focus} 0`);
    if (
      focused &&
      focused !== document.activeElement &&
      (hadFocus || (this.#focus !== undefined && focus !== this.#focus))
    ) {
      this.isFocusing = true;
      focused.focus({ preventScroll: true });
      if (focused instanceof HTMLInputElement) focused.select();
      this.isFocusing = false;
    }
    this.#focus = focus;
    const statuses = nodes.filter(({ role }) => role === "Status").map(({ label }) => label);
    statuses.filter((label) => !this.#statuses.includes(label)).forEach((label) => this.announce(label));
    this.#statuses = statuses;
    Object.entries(colors).forEach(([name, color]) =>
      document.documentElement.style.setProperty(`--${name}`, color),
    );
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", colors.ground);
  }

  /**
   * Elements that stay are never moved or made anew, so a screen reader keeps its place.
   * @type {(nodes: Node[], focus: string | null, dialog: string | null) => void}
   */
  #arrange(nodes, focus, dialog) {
    const old = this.#elements;
    this.#elements = new Map();
    /** @type {Map<HTMLElement, HTMLElement[]>} */
    const children = new Map([[this.root, []]]);
    /** @type {(parent: HTMLElement, key: string, tag?: string) => HTMLElement} */
    const place = (parent, key, tag = "div") => {
      const element = this.#elements.get(key) ?? old.get(key) ?? document.createElement(tag);
      if (!this.#elements.has(key)) children.set(parent, [...(children.get(parent) ?? []), element]);
      this.#elements.set(key, element);
      return element;
    };
    const cells = nodes.filter(({ place }) => place);
    const wasStop = (/** @type {Node} */ { id }) => old.get(`${id} 0`)?.tabIndex === 0;
    const boardStop = cells.find(({ id }) => id === focus) ?? cells.find(wasStop) ?? cells[0];
    for (const node of nodes) {
      let parent = this.root;
      /** @type {[string, Attributes][]} */
      const frame = dialog
        ? [[`dialog ${dialog}`, { role: "dialog", "aria-modal": true, "aria-label": dialog }]]
        : [];
      for (const [key, attributes] of [...frame, ...containers(node)])
        setAttributes((parent = place(parent, key)), attributes);
      let copy = 0;
      while (this.#elements.has(`${node.id} ${copy}`)) copy += 1;
      describe(
        place(parent, `${node.id} ${copy}`, node.role === "TextField" ? "input" : "div"),
        node,
        node === boardStop,
      );
    }
    for (const [key, element] of old) if (!this.#elements.has(key)) element.remove();
    for (const [parent, wanted] of children) {
      wanted.forEach(
        (element, index) =>
          parent.children[index] === element || parent.insertBefore(element, parent.children[index] ?? null),
      );
    }
  }
}

/** @type {(element: HTMLElement, node: Node, isBoardStop: boolean) => void} */
function describe(element, node, isBoardStop) {
  const control = CONTROLS[node.role]?.(node);
  if (control) {
    const tabindex = node.place && !isBoardStop ? -1 : 0;
    setAttributes(element, {
      ...control,
      tabindex,
      "data-id": node.id,
      "aria-label": node.label,
      "aria-disabled": node.enabled ? null : true,
    });
  } else if (node.role === "Image") {
    setAttributes(element, { role: "img", "aria-label": node.label });
  } else {
    if (node.role === "Heading") setAttributes(element, { role: "heading", "aria-level": 2 });
    if (element.textContent !== node.label) element.textContent = node.label;
  }
  if (element instanceof HTMLInputElement) {
    // What is being typed is left alone, unless the game has just emptied the field.
    const wasEmptied = !node.value && element.dataset.isFilled === "true";
    if (element !== document.activeElement || wasEmptied) element.value = node.value ?? "";
    element.dataset.isFilled = String(Boolean(node.value));
  }
  const [left, top, width, height] = node.box.map((length) => `${length / devicePixelRatio}px`);
  Object.assign(element.style, { left, top, width, height, zIndex: node.role === "MenuItem" ? 1 : "" });
  element.className = "leaf";
}
