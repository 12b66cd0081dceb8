// A second copy of what is kept, in IndexedDB. Other pages of a school's site may clear
// localStorage, as Moodle does, and they may do it while no tab of ours is open.
const table = "files";
const patienceMilliseconds = 3000;

/** @type {IDBDatabase | undefined} */
let database;

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function outcomeOf(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
        setTimeout(() => reject(new Error("IndexedDB did not answer.")), patienceMilliseconds);
    });
}

/**
 * It is null where IndexedDB cannot be used.
 * @returns {Promise<Map<string, string> | null>}
 */
export async function readSpareCopy() {
    try {
        const opening = indexedDB.open("fanlight");
        opening.onupgradeneeded = () => opening.result.createObjectStore(table, {keyPath: "key"});
        database = await outcomeOf(opening);
        const rows = await outcomeOf(database.transaction(table).objectStore(table).getAll());
        return new Map(rows.map(({key, value}) => [key, value]));
    } catch {
        return null;
    }
}

/**
 * @param {string} key
 * @param {string | null} value Null removes it.
 */
export function writeSpareCopy(key, value) {
    try {
        const transaction = database?.transaction(table, "readwrite");
        if (value === null)
            transaction?.objectStore(table).delete(key);
        else
            transaction?.objectStore(table).put({key, value});
        transaction?.commit();
    } catch {
        // The first copy is still there.
    }
}
