// Fonts for the scripts that the program's own lack. Each is fetched when it is first needed.
import {callProgram} from "./program.js";
import {copySiteFile} from "./site_files.js";

// scripts/web reads this list, and puts a font for each in the site.
const scripts =
    `Arabic Armenian Bengali Devanagari Ethiopic Georgian Gujarati Gurmukhi Hebrew Kannada
    Khmer Lao Malayalam Myanmar Oriya Sinhala Tamil Telugu Thaana Thai`;

const missing = new Map([
    ...scripts.split(/\s+/).map(
        name => /** @type {const} */ ([name, new RegExp(`\\p{sc=${name}}`, "u")])),
    ["Han", /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u],
    // Those that resources/fonts/subset.py leaves out.
    [
        "Symbols",
        /(?![\u2190-\u2199\u21b5\u21ba\u21bb\u21c4-\u21cc\u21d0-\u21d4\u21e7\u2200-\u222b\u223c\u2243\u2248\u2260-\u226b\u2295\u2299\u22a5\u22c5\u2318\u25a0-\u25cf\u2605\u2606\u26a0\u2713\u2717\u27e8\u27e9])[\u02b0-\u02ff\u1d00-\u1dbf\u2160-\u2bff]/
    ],
    // The rarer letters of Latin, Greek and Cyrillic.
    [
        "Latin",
        /[\u0180-\u019f\u01a2-\u01ae\u01b1-\u0217\u021c-\u02af\u0460-\u048f\u0492-\u052f\u1e00-\u1e9d\u1f00-\u1fff]/
    ]
]);

/** @param {string} text */
export function fetchFontsFor(text) {
    for (const [script, letters] of missing) {
        if (!letters.test(text)) continue;
        missing.delete(script);
        // With no connection, it is tried again in a minute.
        copySiteFile(`fonts/${script}.ttf`)
            .then(path => callProgram("addFont", path))
            .catch(() => setTimeout(() => missing.set(script, letters), 60000));
    }
}
