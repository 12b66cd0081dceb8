import {isEmbedded} from "./address.js";

export function hasTouchScreen() {
    return matchMedia("(pointer: coarse)").matches;
}

/**
 * @param {PointerEvent} event
 * @param {string} type
 * @param {PointerEventInit} changes
 */
function repeatAs(event, type, changes = {}) {
    const {pointerId, pointerType, clientX, clientY, width, height, button, buttons} = event;
    const same = {pointerId, pointerType, clientX, clientY, width, height, button, buttons};
    const target = event.composedPath()[0];
    return () => target.dispatchEvent(new PointerEvent(type, {...same, bubbles: true, ...changes}));
}

/** Makes up for what Qt 6.8 gets wrong about fingers and pens. */
export function mendPointers() {
    /** @type {Map<number, () => void>} */
    const standStill = new Map();
    /** @param {PointerEvent} event */
    const mend = event => {
        if (!event.isTrusted) return;
        if (event.pointerType === "pen") {
            // Qt makes no clicks of a pen.
            event.stopPropagation();
            event.preventDefault();
            repeatAs(event, event.type, {pointerType: "mouse"})();
        } else if (event.pointerType === "touch") {
            // Qt reports a finger as landing again with each other finger's event, until it moves.
            for (const [id, repeat] of standStill)
                if (id !== event.pointerId) repeat();
            standStill.clear();
            if (event.type === "pointerdown")
                standStill.set(event.pointerId, repeatAs(event, "pointermove"));
            // It never forgets a cancelled finger.
            if (event.type === "pointercancel") {
                event.stopPropagation();
                repeatAs(event, "pointerup")();
            }
        }
    };
    const program = /** @type {HTMLElement} */ (document.getElementById("program"));
    for (const type of /** @type {const} */ (
             ["pointerdown", "pointermove", "pointerup", "pointercancel"]))
        program.addEventListener(type, mend, true);

    // The wheel scrolls a school's page until the reader has clicked the figure in it.
    addEventListener("wheel", event => {
        if (isEmbedded && !document.hasFocus()) event.stopPropagation();
    }, true);
}
