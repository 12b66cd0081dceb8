// The address bar: links, back, forward and reload.
import {callProgram} from "./program.js";
import {isPacked} from "./site_files.js";

const sessionKey = "fanlight session";

function asksToEmbed() {
    return /[#&;]embed=1/i.test(location.hash);
}

export const isEmbedded = asksToEmbed();

/** The link to the page that the program shows. */
let place = "";
/** The program is going where the address already points. */
let following = true;
let hasSheet = false;
/** The history is at the entry that a sheet made. */
let isAtSheet = Boolean(history.state?.sheet);

/** A lesson's own page has one place, and in an LMS's frame Back belongs to the LMS. */
const hasHistory = !isEmbedded && !isPacked;

export function ownSite() {
    if (isPacked) return "";
    return location.href.split(/[?#]/)[0].replace(/index\.html$/, "") + "index.html";
}

/** `fanlight serve` marks the page that it serves. */
export function isOnServer() {
    return document.documentElement.hasAttribute("data-server");
}

export function openingLink() {
    return location.hash;
}

/** What the program left behind in this tab, if the tab has come back to the same address. */
export function sessionBeforeReload() {
    const [arrival] =
        /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    try {
        const [hash, session] = JSON.parse(sessionStorage.getItem(sessionKey) ?? "[]");
        if (arrival?.type !== "navigate" && hash === location.hash && !isEmbedded) return session;
    } catch {
        // The browser has switched storage off.
    }
    return "";
}

export function keepSession() {
    if (isEmbedded) return;
    try {
        const session = callProgram("session");
        if (!session) return;
        sessionStorage.removeItem(sessionKey);
        sessionStorage.setItem(sessionKey, JSON.stringify([location.hash, session]));
    } catch {
        // Storage is off or full, so a reload follows the address.
    }
}

/** @param {string} fragment */
export function showAddress(fragment) {
    if (isPacked) return;
    if (following && location.hash === "") {
        history.replaceState(null, "", fragment);
    } else if (!following && fragment !== place && hasHistory) {
        addEntry(null, fragment);
    }
    place = fragment;
}

/**
 * @param {object | null} state
 * @param {string} address
 */
function addEntry(state, address) {
    if (!isAtSheet) {
        // Going back to a link that holds a scene would open it again, over the reader's changes.
        history.replaceState(null, "", place);
        history.pushState(state, "", address);
    } else {
        history.replaceState(state, "", address);
    }
    isAtSheet = state !== null;
}

/**
 * A sheet has an entry of its own in the history, so that Back closes it. The entry outlasts the
 * sheet, until another takes its place or Back passes over it.
 * @param {boolean} isOpen
 */
export function followSheet(isOpen) {
    if (isOpen && !isAtSheet && hasHistory) addEntry({sheet: true}, location.href);
    hasSheet = isOpen;
}

/** @param {string} fragment */
export function openInNewTab(fragment) {
    return window.open(ownSite() + fragment) !== null;
}

export function followAddress() {
    following = false;
    let leftSheet = false;
    addEventListener("popstate", () => {
        leftSheet = isAtSheet && location.hash === place;
        isAtSheet = Boolean(history.state?.sheet);
        if (leftSheet && hasSheet)
            callProgram("closeSheet");
        else if (leftSheet)
            history.back();
    });
    addEventListener("hashchange", () => {
        if (leftSheet) return;
        if (asksToEmbed() !== isEmbedded) return location.reload();
        following = true;
        callProgram("open", location.hash || "#page=home");
        following = false;
    });
}
