// Real elements for a screen reader, laid unseen over the canvas that Qt draws on.
// docs/code/accessibility.md says how they are kept in step with it.
import {followSheet} from "./address.js";
import {element} from "./cover.js";
import {fetchFontsFor} from "./fonts.js";
import {followOutline, isOutlineFollowed, nameField} from "./keyboard.js";
import {callProgram} from "./program.js";

/**
 * @typedef {object} Item
 * @property {number} id
 * @property {string} role
 * @property {string} name
 * @property {number[]} box
 * @property {string} [description]
 * @property {string | number} [value]
 * @property {boolean} [announced]
 * @property {boolean} [focused]
 * @property {boolean} [disabled]
 * @property {boolean} [checked]
 * @property {boolean} [selected]
 * @property {boolean} [expanded]
 * @property {Item[]} [children]
 */

/** @type {Map<number, HTMLElement>} */
let elements = new Map();
/** @type {Map<number, string>} */
let announced = new Map();
/** @type {string[]} */
let news = [];
let announcing = 0;
let title = "";
/** A screen reader has moved the focus, and the program is yet to be told. */
let movingFocus = false;

/** A value that is being dragged is told once it has come to rest. */
function announceLater() {
    clearTimeout(announcing);
    announcing = setTimeout(() => {
        element("news").textContent = news.join(" ");
        news = [];
    }, 600);
}

/**
 * @param {HTMLElement} target
 * @param {Item} item
 */
function describe(target, {role, name, description, value, ...state}) {
    const isText = /^(paragraph|heading|button|link|checkbox|menuitem)/.test(role);
    const isSlider = role === "slider";
    const attributes = {
        role,
        "aria-label": isText ? undefined : name,
        "aria-description": isSlider ? undefined : description,
        "aria-level": role === "heading" ? 2 : undefined,
        "aria-modal": role === "dialog" || undefined,
        "aria-disabled": state.disabled,
        "aria-checked": state.checked,
        "aria-expanded": state.expanded,
        "aria-current": state.selected,
        "aria-valuenow": isSlider ? Math.round(100 * Number(value ?? 0)) : undefined,
        "aria-valuetext": isSlider ? description : undefined
    };
    for (const [key, wanted] of Object.entries(attributes))
        if (wanted === undefined)
            target.removeAttribute(key);
        else if (target.getAttribute(key) !== String(wanted))
            target.setAttribute(key, String(wanted));
    const text = isText ? name : role === "textbox" ? String(value) : undefined;
    if (text !== undefined && target.textContent !== text) target.textContent = text;
}

/** @param {Item[]} items */
export function showOutline(items) {
    const before = {elements, announced};
    [elements, announced] = [new Map(), new Map()];
    const root = element("outline");
    let focused = root;
    /**
     * Elements are moved only when they must be, since a screen reader would lose its place.
     * @param {HTMLElement} parent
     * @param {Item[]} children
     * @param {number[]} origin
     */
    const fill = (parent, children, origin) => {
        const kept = new Set(children.map(item => before.elements.get(item.id)));
        for (const child of [...parent.children])
            if (!kept.has(/** @type {HTMLElement} */ (child))) child.remove();
        children.forEach((item, index) => {
            const own = before.elements.get(item.id) ??
                Object.assign(document.createElement("div"), {id: `item-${item.id}`, tabIndex: -1});
            elements.set(item.id, own);
            if (parent.children[index] !== own)
                parent.insertBefore(own, parent.children[index] ?? null);
            describe(own, item);
            const [x, y, width, height] = item.box;
            own.style.cssText = `left:${x - origin[0]}px;top:${y - origin[1]}px;width:${
                width}px;height:${height}px`;
            fetchFontsFor(`${item.name} ${item.value ?? ""}`);
            if (item.announced) announced.set(item.id, item.name);
            if (item.focused) focused = own;
            if (item.focused && item.role === "textbox") nameField(item.name, String(item.value));
            if (item.children) fill(own, item.children, item.box);
        });
    };
    fill(root, items, [0, 0]);

    const changed = [...announced].filter(([id, text]) => before.announced.get(id) !== text);
    if (title !== document.title.replace(" •", "")) {
        title = document.title.replace(" •", "");
        element("heading").textContent = title;
        news = [title];
        announceLater();
    } else if (changed.length > 0) {
        news = changed.map(([, text]) => text);
        announceLater();
    }
    if (isOutlineFollowed() && !movingFocus) focused.focus();
    followSheet(items.some(({role}) => role === "dialog" || role === "menu"));
}

export function shareOutline() {
    const root = element("outline");
    /** @param {Event} event */
    const idOf = event => /** @type {HTMLElement} */ (event.target).id.slice("item-".length);
    root.addEventListener("focusin", event => {
        if (isOutlineFollowed() && event.target === root) return;
        followOutline();
        movingFocus = true;
        setTimeout(() => {
            movingFocus = false;
            if (document.activeElement === event.target) callProgram("focusItem", idOf(event));
        });
    });
    // No pointer can reach these, so a click is a screen reader's.
    root.addEventListener("click", event => {
        followOutline();
        callProgram("pressItem", idOf(event));
    });

    // Qt's own offer to a screen reader leads nowhere, and its canvas says nothing.
    const qt = /** @type {HTMLElement} */ (element("program").firstElementChild);
    qt.ariaHidden = "true";
    const style = document.createElement("style");
    style.textContent = ".hidden-visually-read-by-screen-reader { display: none; }";
    qt.shadowRoot?.append(style);
    for (const part of qt.shadowRoot?.querySelectorAll("canvas, [tabindex], [contenteditable]") ??
         [])
        part.setAttribute("tabindex", "-1");
}
