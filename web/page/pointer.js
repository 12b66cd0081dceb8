import {isEmbedded} from "./address.js";
import {callProgram} from "./program.js";

let hasMovedWhileDown = false;

export function isDragging() {
    return hasMovedWhileDown;
}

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
        hasMovedWhileDown = event.type === "pointermove" && event.buttons !== 0;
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
            // It never forgets a cancelled finger, so that is lifted, once nothing holds it.
            if (event.type === "pointercancel") {
                event.stopPropagation();
                callProgram("cancelTouch");
                repeatAs(event, "pointerup")();
            }
        }
    };
    const program = /** @type {HTMLElement} */ (document.getElementById("program"));
    for (const type of /** @type {const} */ (
             ["pointerdown", "pointermove", "pointerup", "pointercancel"]))
        program.addEventListener(type, mend, true);
}

/** A figure in a frame leaves the school's page free to scroll. */
export function shareScrolling() {
    if (!isEmbedded) return;
    const program = /** @type {HTMLElement} */ (document.getElementById("program"));
    document.documentElement.setAttribute("data-embedded", "");
    const style = document.createElement("style");
    style.textContent = ".qt-screen div { touch-action: pan-y !important; }";
    program.firstElementChild?.shadowRoot?.append(style);

    // Only the first move of a finger can stop the browser from taking it.
    let startY = 0;
    let kept = false;
    program.addEventListener("touchstart", ({touches}) => {
        startY = touches[0].clientY;
        kept = touches.length > 1;
    }, {passive: true});
    program.addEventListener("touchmove", event => {
        if (!event.cancelable) return;
        kept ||=
            callProgram("usesSwipe", event.touches[0].clientY < startY ? "up" : "down") === true;
        if (kept) event.preventDefault();
    }, {passive: false});
    // The wheel is the page's until the reader has clicked the figure.
    addEventListener("wheel", event => {
        if (!document.hasFocus()) event.stopPropagation();
    }, true);
}
