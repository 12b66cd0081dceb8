// Qt 6.8 takes every key through one hidden field, and focuses it whenever anything in the program
// has the focus. Left alone, that raises a tablet's keyboard at each tap.

let typing = false;
let lastKey = "";

function hiddenField() {
    return /** @type {HTMLInputElement | null} */ (document.querySelector("body > input"));
}

/** A keyboard on the screen follows inputMode only as the field takes the focus. */
function refocus() {
    const field = hiddenField();
    const mode = typing ? "text" : "none";
    if (field && field.inputMode !== mode) {
        Object.assign(field, {inputMode: mode, autocapitalize: "off", autocomplete: "off"});
        field.ariaLabel = "Fanlight";
        field.blur();
    }
    field?.focus();
}

/** @param {boolean} inTextField */
export function setTyping(inTextField) {
    typing = inTextField;
    refocus();
}

/** @param {KeyboardEvent} event */
function isForBrowser({key, altKey, ctrlKey, metaKey}) {
    // Escape and then Tab leaves the program, which would otherwise pass Tab round for ever.
    return /^F(5|6|11|12)$/.test(key) || (key === "Tab" && lastKey === "Escape") ||
        (altKey && !typing && /^Arrow(Left|Right)$/.test(key)) ||
        ((ctrlKey || metaKey) && !altKey && /^([lrtw\d+=[\]-]|Tab|PageUp|PageDown)$/i.test(key));
}

export function shareKeyboard() {
    // In a frame, taking the focus unasked would scroll the school's page and steal its keys.
    let wanted = window.top === window;
    const {focus} = HTMLElement.prototype;
    HTMLElement.prototype.focus = function() {
        if (wanted || document.hasFocus()) focus.call(this, {preventScroll: !typing});
    };
    addEventListener("pointerdown", () => wanted = true, true);
    addEventListener("blur", () => wanted = window.top === window);

    // A click gives the focus to the canvas, and a phone raises its keyboard only as a finger
    // lifts.
    const program = /** @type {HTMLElement} */ (document.getElementById("program"));
    program.addEventListener("focusin", refocus);
    program.addEventListener("touchend", event => {
        event.preventDefault();
        if (typing) hiddenField()?.blur();
        refocus();
    });

    addEventListener("keydown", event => {
        if (isForBrowser(event)) event.stopPropagation();
        if (event.key !== "Shift") lastKey = event.key;
    }, true);
}
