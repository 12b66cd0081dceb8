// A learning management system that has opened this page as a SCORM 1.2 package.

/** @typedef {Record<string, (...words: string[]) => unknown>} Api */

/** @type {Api | undefined} */
let api;

/** @param {Window | null} start */
function findApi(start) {
    const deepest = 10;
    for (let frame = start, depth = 0; frame && depth < deepest; frame = frame.parent, ++depth) {
        try {
            const found = /** @type {Api | undefined} */ (Reflect.get(frame, "API"));
            if (found?.LMSInitialize) return found;
        } catch {
            // That frame belongs to another site.
        }
    }
    return undefined;
}

/**
 * The LMS's own faults must not stop the program.
 * @param {string} name
 * @param {string[]} words
 */
function call(name, ...words) {
    try {
        return String(api?.[name](...words) ?? "");
    } catch (error) {
        console.info(error);
        return "";
    }
}

export function connectToLms() {
    api = findApi(window) ?? findApi(opener) ?? findApi(top?.opener);
    if (!api) return false;
    // After a reload of this frame alone, some refuse to start again, and carry on all the same.
    if (call("LMSInitialize", "") !== "true" && getFromLms("cmi.core.student_id") === "")
        return false;
    // The program's last report is made by a listener that was added earlier.
    addEventListener("pagehide", () => call("LMSFinish", ""));
    return true;
}

/** @param {string} name */
export function getFromLms(name) {
    return call("LMSGetValue", name);
}

/**
 * @param {string} name
 * @param {string} value
 */
export function setInLms(name, value) {
    return call("LMSSetValue", name, value) === "true";
}

export function commitToLms() {
    return call("LMSCommit", "") === "true";
}
