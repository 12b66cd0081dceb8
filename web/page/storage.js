// Keeps one folder of the program's memory in localStorage. The program saves a file by renaming
// it into place, and that rename fails when the browser will not keep it. IndexedDB would say so
// only later, and may drop what is written as a tab closes, so it holds only the spare copy.
import {keepSession} from "./address.js";
import {finishComposing} from "./keyboard.js";
import {callProgram} from "./program.js";
import {readSpareCopy, writeSpareCopy} from "./spare_copy.js";

const folder = "/kept";
const prefix = `fanlight:${folder}/`;
/** Its absence shows that another page has cleared localStorage. */
const intactKey = "fanlight intact";
const noSpace = 51;

/**
 * All that is stored, by key. A value is the time of writing, a space, and the file's text. For a
 * zip, a "b" follows the time, and each character is one byte.
 * @type {Map<string, string>}
 */
const kept = new Map();
let hasAskedToPersist = false;

export function keptFolder() {
    return folder;
}

/** @param {string} path */
function keyOf(path) {
    return `fanlight:${path}`;
}

/** @param {string} key */
function pathOf(key) {
    return folder + key.slice(prefix.length - 1);
}

/** @param {Uint8Array} bytes */
function lettersFor(bytes) {
    const mostArguments = 8192;
    let text = "";
    for (let at = 0; at < bytes.length; at += mostArguments)
        text += String.fromCharCode(...bytes.subarray(at, at + mostArguments));
    return text;
}

/** @param {string} letters */
function bytesIn(letters) {
    return new Uint8Array(letters.length).map((_, at) => letters.charCodeAt(at));
}

/** Reading localStorage throws where it is switched off. */
function storage() {
    try {
        return localStorage;
    } catch {
        return null;
    }
}

/** @param {Map<string, string>} copy */
function writeBackIfCleared(copy) {
    try {
        if (localStorage.getItem(intactKey) !== null) return;
        for (const [key, value] of copy)
            if (localStorage.getItem(key) === null) localStorage.setItem(key, value);
        localStorage.setItem(intactKey, "yes");
    } catch {
        // Storage is off or full. The program says so when it next saves.
    }
}

/**
 * @param {string} key
 * @param {string | null} value Null stands for a file that has gone.
 */
function remember(key, value) {
    if (value === null)
        kept.delete(key);
    else
        kept.set(key, value);
    writeSpareCopy(key, value);
}

/**
 * @param {Files} files
 * @param {string} key
 * @param {string} value
 */
function restore(files, key, value) {
    const path = pathOf(key);
    const gap = value.indexOf(" ");
    const time = parseFloat(value);
    const text = value.slice(gap + 1);
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, value[gap - 1] === "b" ? bytesIn(text) : text);
    files.utime(path, time, time);
}

/**
 * @param {Files} files
 * @param {string} from
 * @param {string} to
 */
function store(files, from, to) {
    const bytes = files.readFile(from);
    const isZip = bytes[0] === 0x50 && bytes[1] === 0x4b;
    const text = isZip ? `b ${lettersFor(bytes)}` : ` ${new TextDecoder().decode(bytes)}`;
    const value = `${files.stat(from).mtime.getTime()}${text}`;
    const before = kept.get(keyOf(from));
    try {
        // Moving a file must not need room for two.
        localStorage.removeItem(keyOf(from));
        localStorage.setItem(keyOf(to), value);
    } catch {
        if (before) storage()?.setItem(keyOf(from), before);
        throw new files.ErrnoError(noSpace);
    }
    if (before) remember(keyOf(from), null);
    remember(keyOf(to), value);
    // Some browsers ask the reader about this, so it waits until they have done something.
    if (!hasAskedToPersist && navigator.userActivation?.hasBeenActive !== false) {
        hasAskedToPersist = true;
        navigator.storage?.persist?.().catch(console.info);
    }
}

function keepWork() {
    finishComposing();
    const isSafe = callProgram("keepWork") !== false;
    keepSession();
    writeBackIfCleared(kept);
    return isSafe;
}

/** @param {Files} files */
export async function keepInStorage(files) {
    const spare = await readSpareCopy();
    if (spare) writeBackIfCleared(spare);
    for (const [key, value] of Object.entries(storage() ?? {})) {
        if (!key.startsWith(prefix)) continue;
        kept.set(key, value);
        restore(files, key, value);
    }
    if (spare && storage()?.getItem(intactKey))
        for (const key of new Set([...spare.keys(), ...kept.keys()]))
            if (spare.get(key) !== kept.get(key)) writeSpareCopy(key, kept.get(key) ?? null);

    const {rename, unlink} = files;
    files.rename = (from, to) => {
        if (to.startsWith(`${folder}/`)) store(files, from, to);
        rename(from, to);
    };
    files.unlink = path => {
        unlink(path);
        storage()?.removeItem(keyOf(path));
        if (kept.has(keyOf(path))) remember(keyOf(path), null);
    };
    // Another tab has written, or another page of the site has cleared everything.
    addEventListener("storage", ({key, newValue, storageArea}) => {
        if (storageArea !== storage()) return;
        if (key === null) return writeBackIfCleared(kept);
        if (!key.startsWith(prefix)) return;
        if (newValue !== null) {
            kept.set(key, newValue);
            restore(files, key, newValue);
        } else if (kept.delete(key) && files.analyzePath(pathOf(key)).exists) {
            unlink(pathOf(key));
        }
    });
    // A phone gives no other sign before it discards a tab.
    document.addEventListener("visibilitychange", keepWork);
    addEventListener("pagehide", keepWork);
    addEventListener("beforeunload", event => {
        if (!keepWork()) event.preventDefault();
    });
}
