// The site's own files. A lesson's page has them packed inside it, and asks nothing of the network.
import {callProgram} from "./program.js";

/**
 * In base 64. It is empty if the page has no such file.
 * @param {string} name
 */
export function packedFile(name) {
    return document.querySelector(`script[data-file="${name}"]`)?.textContent ?? "";
}

export const isPacked = document.documentElement.hasAttribute("data-fonts");

/** @param {string} name "app/" stands for the program's own folder. */
export async function fetchSiteFile(name) {
    if (!isPacked)
        return fetch(name.startsWith("app/") ? new URL(name.slice(4), import.meta.url) : name);
    const packed = packedFile(name);
    return packed ? fetch(`data:;base64,${packed}`) : new Response(null, {status: 404});
}

/** @type {Files} */
let files;

/** @param {Files} programFiles */
export function shareSiteFiles(programFiles) {
    files = programFiles;
}

/**
 * Copies one into the program's memory, and gives its path there.
 * @param {string} name
 */
export async function copySiteFile(name) {
    const response = await fetchSiteFile(name);
    if (!response.ok) throw new Error(`The site has no ${name}`);
    const path = `/tmp/${Math.random()}-${name.replaceAll("/", "-")}`;
    files.writeFile(path, new Uint8Array(await response.arrayBuffer()));
    return path;
}

/** @param {string[]} names */
export function fetchSiteFiles(...names) {
    Promise.all(names.map(copySiteFile))
        .catch(() => [])
        .then(paths => callProgram("siteFilesFetched", paths.join("\n")));
}
