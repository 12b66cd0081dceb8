// The picture that covers the program while it loads, and again if it has to stop.

const root = document.documentElement;

/** @param {string} id */
export function element(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {number} bytes */
export function showProgress(bytes) {
    /** @type {HTMLProgressElement} */ (element("loading").firstElementChild).value += bytes;
}

/** @type {Promise<Event>} */
export const programShown = new Promise(done => root.addEventListener("ready", done));

export function showProgram() {
    element("loading").hidden = true;
    root.setAttribute("data-ready", "");
    root.dispatchEvent(new Event("ready"));
}

/** @param {string} id Of a message in index.html. The first cause is the one that stays. */
export function stopWith(id) {
    if (root.hasAttribute("data-stopped")) return;
    root.setAttribute("data-stopped", id);
    element("loading").hidden = true;
    element("main").inert = true;
    element(id).hidden = false;
    element("reload").hidden = false;
    element("reload").onclick = () => location.reload();
}
