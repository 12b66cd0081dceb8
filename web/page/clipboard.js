import {callProgram} from "./program.js";

/**
 * A page on http:// has no navigator.clipboard, and may copy only by this command. Returns whether
 * the browser did.
 * @param {string} type
 * @param {string} text
 */
function copyByCommand(type, text) {
    let filled = false;
    const fill = (/** @type {ClipboardEvent} */ event) => {
        event.clipboardData?.setData(type, text);
        filled = event.clipboardData !== null;
        event.preventDefault();
        event.stopPropagation();
    };
    addEventListener("copy", fill, true);
    const allowed = document.execCommand("copy");
    removeEventListener("copy", fill, true);
    return allowed && filled;
}

/**
 * The program is told the outcome once its own call has returned.
 * @param {() => Promise<void>} write
 * @param {string} type
 * @param {string} text What the command copies, if `write` fails.
 */
async function copy(write, type, text) {
    let copied = true;
    try {
        await write();
    } catch {
        copied = copyByCommand(type, text);
    }
    setTimeout(() => callProgram("copied", String(copied)));
}

/** @param {string} text */
export function copyText(text) {
    copy(() => navigator.clipboard.writeText(text), "text/plain", text);
}

/** @param {string} base64 A PNG. */
export function copyPicture(base64) {
    const bytes = Uint8Array.from(atob(base64), letter => letter.charCodeAt(0));
    const picture = new Blob([bytes], {type: "image/png"});
    copy(
        () => navigator.clipboard.write([new ClipboardItem({"image/png": picture})]), "text/html",
        `<img src="data:image/png;base64,${base64}">`);
}

/**
 * Outside Chromium, Qt 6.8 listens for these on its canvas, which never has the focus.
 * @param {Program} program
 */
export function shareClipboard(program) {
    document.addEventListener("copy", program.qtClipboardCopyTo, true);
    document.addEventListener("cut", program.qtClipboardCutTo, true);
    document.addEventListener("paste", program.qtClipboardPasteTo, true);
}
