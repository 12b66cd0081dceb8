/**
 * A page on http:// has no navigator.clipboard, and may copy only by this command.
 * @param {string} type
 * @param {string} text
 */
function copyByCommand(type, text) {
    const fill = (/** @type {ClipboardEvent} */ event) => {
        event.clipboardData?.setData(type, text);
        event.preventDefault();
        event.stopPropagation();
    };
    addEventListener("copy", fill, true);
    document.execCommand("copy");
    removeEventListener("copy", fill, true);
}

/** @param {string} text */
export async function copyText(text) {
    try {
        await navigator.clipboard.writeText(text);
    } catch {
        copyByCommand("text/plain", text);
    }
}

/** @param {string} base64 A PNG. */
export async function copyPicture(base64) {
    const bytes = Uint8Array.from(atob(base64), letter => letter.charCodeAt(0));
    try {
        const picture = new Blob([bytes], {type: "image/png"});
        await navigator.clipboard.write([new ClipboardItem({"image/png": picture})]);
    } catch {
        copyByCommand("text/html", `<img src="data:image/png;base64,${base64}">`);
    }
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
