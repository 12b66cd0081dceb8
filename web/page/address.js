// The address bar: links, back, forward and reload.
import {callProgram} from "./program.js";

const reloadKey = "fanlight reload";

function asksToEmbed() {
    return /[#&;]embed=1/i.test(location.hash);
}

export const isEmbedded = asksToEmbed();

/** The link to the page that the program shows. */
let place = "";
/** The program is going where the address already points. */
let following = true;

export function ownSite() {
    return location.href.split(/[?#]/)[0].replace(/index\.html$/, "") + "index.html";
}

/** After a reload it is the link that the page left behind, which has a figure's latest values. */
export function openingLink() {
    const [arrival] =
        /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    try {
        const [hash, link] = JSON.parse(sessionStorage.getItem(reloadKey) ?? "[]");
        if (arrival?.type !== "navigate" && hash === location.hash && !isEmbedded) return link;
    } catch {
        // The browser has switched storage off.
    }
    return location.hash;
}

/** @param {string} fragment */
export function showAddress(fragment) {
    if (following && location.hash === "") {
        history.replaceState(null, "", fragment);
    } else if (!following && fragment !== place && !isEmbedded) {
        // Going back to a link that holds a scene would open it again, over the reader's changes.
        history.replaceState(null, "", place);
        history.pushState(null, "", fragment);
    }
    place = fragment;
}

/** @param {string} fragment */
export function openInNewTab(fragment) {
    return window.open(ownSite() + fragment) !== null;
}

/** @param {string} host */
export function mayDial(host) {
    const {protocol, hostname} = new URL(host);
    return location.protocol !== "https:" || protocol === "wss:" ||
        /^(localhost|127\.0\.0\.1|\[::1\])$/.test(hostname);
}

export function followAddress() {
    following = false;
    addEventListener("hashchange", () => {
        if (asksToEmbed() !== isEmbedded) return location.reload();
        following = true;
        callProgram("open", location.hash || "#page=home");
        following = false;
    });
    addEventListener("pagehide", () => {
        try {
            const link = callProgram("linkToHere");
            if (!isEmbedded)
                sessionStorage.setItem(reloadKey, JSON.stringify([location.hash, link]));
        } catch {
            // Storage is off or full, so a reload follows the address.
        }
    });
}
