// Keeps one folder of the program's memory in localStorage. The program saves a file by renaming
// it into place, and that rename fails when the browser will not keep it. IndexedDB would say so
// only later, and may drop what is written as a tab closes.
import {callProgram} from "./program.js";

const folder = "/kept";
const prefix = `fanlight:${folder}/`;
const noSpace = 51;

export function keptFolder() {
    return folder;
}

/** @param {string} path */
function keyOf(path) {
    return `fanlight:${path}`;
}

/** Reading localStorage throws where it is switched off. */
function storage() {
    try {
        return localStorage;
    } catch {
        return null;
    }
}

/**
 * A stored value is the time of writing, a space, and the file's text.
 * @param {Files} files
 * @param {string} key
 * @param {string} value
 */
function restore(files, key, value) {
    const path = folder + key.slice(prefix.length - 1);
    const gap = value.indexOf(" ");
    const time = Number(value.slice(0, gap));
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, value.slice(gap + 1));
    files.utime(path, time, time);
}

/**
 * @param {Files} files
 * @param {string} from
 * @param {string} to
 */
function store(files, from, to) {
    const text = new TextDecoder().decode(files.readFile(from));
    const before = storage()?.getItem(keyOf(from));
    try {
        // Moving a file must not need room for two.
        localStorage.removeItem(keyOf(from));
        localStorage.setItem(keyOf(to), `${files.stat(from).mtime.getTime()} ${text}`);
    } catch {
        if (before) localStorage.setItem(keyOf(from), before);
        throw new files.ErrnoError(noSpace);
    }
}

/** @param {Files} files */
export function keepInStorage(files) {
    for (const [key, value] of Object.entries(storage() ?? {}))
        if (key.startsWith(prefix)) restore(files, key, value);

    const {rename, unlink} = files;
    files.rename = (from, to) => {
        if (to.startsWith(`${folder}/`)) store(files, from, to);
        rename(from, to);
    };
    files.unlink = path => {
        unlink(path);
        storage()?.removeItem(keyOf(path));
    };

    // Another tab has written.
    addEventListener("storage", ({key, newValue}) => {
        if (!key?.startsWith(prefix)) return;
        const path = folder + key.slice(prefix.length - 1);
        if (newValue !== null)
            restore(files, key, newValue);
        else if (files.analyzePath(path).exists)
            unlink(path);
    });

    // A phone gives no other sign before it discards a tab.
    document.addEventListener("visibilitychange", () => callProgram("keepWork"));
    addEventListener("pagehide", () => callProgram("keepWork"));
    addEventListener("beforeunload", event => {
        if (callProgram("keepWork") === false) event.preventDefault();
    });
}
