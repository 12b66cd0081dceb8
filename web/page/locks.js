// Tells which unsaved work belongs to a tab that is still open. Web Locks would, but only on
// https://. A tab that misses the roll call loses nothing: its work is merely opened twice.

/** @type {BroadcastChannel | undefined} */
let channel;
const tab = Math.random();
const rollCallMilliseconds = 150;

/** @type {Set<string>} */
const own = new Set();
/** @type {Map<number, string[]>} */
const others = new Map();

function announce(held = [...own]) {
    channel?.postMessage({tab, held});
}

export function findLocks() {
    try {
        channel = new BroadcastChannel("fanlight locks");
    } catch {
        // Cookies are blocked, so tabs share no storage either.
        return Promise.resolve();
    }
    channel.onmessage = ({data}) => data.held ? others.set(data.tab, data.held) : announce();
    addEventListener("pagehide", () => announce([]));
    addEventListener("pageshow", () => announce());
    channel.postMessage({tab});
    return new Promise(done => setTimeout(done, rollCallMilliseconds));
}

/**
 * @param {string} path
 * @param {boolean} held
 */
export function holdLock(path, held) {
    if (held)
        own.add(path);
    else
        own.delete(path);
    announce();
}

/** @param {string} path */
export function isLocked(path) {
    return own.has(path) || [...others.values()].some(held => held.includes(path));
}
