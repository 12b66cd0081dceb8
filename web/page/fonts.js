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
