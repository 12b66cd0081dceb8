// Qt 6.8 takes every key through one hidden field, and focuses it whenever anything in the program
// has the focus. Left alone, that raises a tablet's keyboard at each tap.
import {element} from "./cover.js";

let typing = false;
let composing = false;
let escapes = 0;
/** Someone is going by Tab or by a screen reader, so the outline's elements take the focus. */
let followed = false;

export function followOutline() {
    followed = true;
}

export function isOutlineFollowed() {
    return followed && !typing && !element("cover").contains(document.activeElement);
}

/**
 * @param {string} name
 * @param {string} value
 */
export function nameField(name, value) {
    const field = hiddenField();
    if (field) Object.assign(field, {ariaLabel: name, ariaDescription: value});
}

/**
 * Qt hears keys only at its own field.
 * @param {KeyboardEvent} event
 */
function passOn(event) {
    if (!event.isTrusted || !element("outline").contains(/** @type {Node} */ (event.target)))
        return;
    const {key, code, location, repeat, altKey, ctrlKey, metaKey, shiftKey} = event;
    const copy = new KeyboardEvent(
        event.type,
        {key, code, location, repeat, altKey, ctrlKey, metaKey, shiftKey, cancelable: true});
    if (hiddenField()?.dispatchEvent(copy) === false) event.preventDefault();
}

function hiddenField() {
    return /** @type {HTMLInputElement | null} */ (document.querySelector("body > input"));
}

/** A keyboard on the screen follows inputMode only as the field takes the focus. */
function refocus() {
    const field = hiddenField();
    const mode = typing ? "text" : "none";
    if (field && field.inputMode !== mode) {
        Object.assign(field, {inputMode: mode, autocapitalize: "off", autocomplete: "off"});
        nameField("Fanlight", "");
        field.blur();
    }
    field?.focus();
}

/** Leaving the field makes a keyboard hand over the word that it is composing. */
export function finishComposing() {
    if (!composing) return;
    hiddenField()?.blur();
    refocus();
}

/** @param {boolean} inTextField */
export function setTyping(inTextField) {
    typing = inTextField;
    refocus();
}

/** @param {KeyboardEvent} event */
function isForBrowser({key, altKey, ctrlKey, metaKey}) {
    return /^F(5|6|11|12)$/.test(key) || (altKey && !typing && /^Arrow(Left|Right)$/.test(key)) ||
        ((ctrlKey || metaKey) && !altKey && /^([lrtw\d+=[\]-]|Tab|PageUp|PageDown)$/i.test(key));
}

export function shareKeyboard() {
    // In a frame, taking the focus unasked would scroll the school's page and steal its keys.
    let wanted = window.top === window;
    const {focus} = HTMLElement.prototype;
    HTMLElement.prototype.focus = function() {
        if (this === hiddenField() && isOutlineFollowed() &&
            element("outline").contains(document.activeElement))
            return;
        if (wanted || document.hasFocus()) focus.call(this, {preventScroll: !typing});
    };
    addEventListener("pointerdown", () => [wanted, followed] = [true, false], true);
    addEventListener("keydown", passOn);
    addEventListener("keyup", passOn);
    addEventListener("compositionstart", () => composing = true, true);
    addEventListener("compositionend", () => composing = false, true);
    addEventListener("pointerdown", finishComposing, true);
    addEventListener("blur", () => wanted = window.top === window);

    // A click gives the focus to the canvas, and a phone raises its keyboard only as a finger
    // lifts.
    const program = /** @type {HTMLElement} */ (document.getElementById("program"));
    program.addEventListener("focusin", refocus);
    program.addEventListener("touchend", event => {
        if (event.cancelable) event.preventDefault();
        if (typing) hiddenField()?.blur();
        refocus();
    });

    addEventListener("keydown", event => {
        if (!event.isTrusted) return;
        followed ||= event.key === "Tab";
        if (isForBrowser(event)) event.stopPropagation();
        // Escape twice and then Tab leaves the program, which would pass Tab round for ever.
        if (event.key === "Tab" && escapes >= 2) {
            event.stopPropagation();
            event.preventDefault();
            element("plain").focus();
        }
        escapes = event.key === "Escape" ? escapes + 1 : 0;
    }, true);
}
