// Random taps, swipes and typing, with the rules that must hold after any of them.
import assert from "node:assert/strict";
import {readdir, rm} from "node:fs/promises";
import {after, test} from "node:test";
import {setTimeout as pause} from "node:timers/promises";

import {launchChromium, newDevice, phone} from "./browser.js";
import {centreOf} from "./visitor.js";

const browser = await launchChromium();
after(() => browser.close());

const actsOnEachPage = Number(process.env.FANLIGHT_ACTS ?? 30);
let seed = 1 + Number(process.env.FANLIGHT_SEED ?? 0);

/** A whole number under `limit`, by Lehmer's generator. */
function below(limit) {
    seed = seed * 48271 % 2147483647;
    return seed % limit;
}

function isInSight(item) {
    const {x, y} = centreOf(item);
    return item.enabled && !item.opener && x > 0 && x < phone.width && y > 60 && y < phone.height;
}

/** It must neither dial what it types, nor leave the page to a presentation. */
async function backOut(monkey) {
    if (await monkey.find("friendsSheet") || await monkey.find("presentation"))
        await monkey.keys("Escape");
}

async function act(monkey) {
    const items = (await monkey.items()).filter(isInSight);
    const fields = items.filter(({name}) => name.startsWith("field/"));
    const anywhere = () => ({x: 1 + below(phone.width - 2), y: 60 + below(phone.height - 62)});
    const roll = below(10);
    if (roll < 2 && fields.length > 0) {
        const {x, y} = centreOf(fields[below(fields.length)]);
        await monkey.page.touchscreen.tap(x, y);
        await monkey.settle();
        await monkey.page.keyboard.type(String(1 + below(40)));
    } else if (roll < 7) {
        const {x, y} = items.length > 0 ? centreOf(items[below(items.length)]) : anywhere();
        await monkey.page.touchscreen.tap(x, y);
    } else {
        await monkey.drag(anywhere(), anywhere(), 150);
    }
    await monkey.settle();
    await backOut(monkey);
}

async function withinDeadline(work, what) {
    const frozen = new AbortController();
    const deadline =
        pause(90000, null, frozen).then(() => assert.fail(`It froze at ${what}.`), () => {});
    await Promise.race([work, deadline]).finally(() => frozen.abort());
}

async function textsShown(monkey) {
    const lasting = /^(field\/(?!pupilN|codes|vary$)|contest|puzzle\/(title|tally)|work\/note)/;
    const texts = {};
    for (const {name, text, opener} of await monkey.items())
        if (!opener && lasting.test(name)) (texts[name] ??= []).push(text);
    return texts;
}

/** Each number that a field shows under a key of the file is in the file. */
async function checkSaving(monkey) {
    for (const file of await readdir(monkey.downloads)) await rm(`${monkey.downloads}/${file}`);
    const {objects} = JSON.parse((await monkey.download("lab/save")).bytes);
    for (const [name, [text]] of Object.entries(await textsShown(monkey))) {
        const shown = Number(text.replace("−", "-"));
        const saved = objects.map(part => part[name.slice("field/".length)]);
        if (Number.isFinite(shown) && saved.every(value => typeof value === "number"))
            assert.ok(
                saved.length === 0 ||
                    saved.some(value => Math.abs(value - shown) <= 1e-3 * Math.abs(shown) + 1e-6),
                `${name} shows ${text}, and the file has ${saved}`);
    }
}

const starts = [
    ["#figure=thin-lens&v=1"],
    ["#page=lab", "lab/scenes", "scenes/empty", "offer/ideal-lens", "lab/values"],
    ["#page=lessons", "shipped/05-lenses"], ["#page=puzzles&level=3&v=1"], ["#page=arena"]
];

for (const [link, ...buttons] of starts)
    test(`random fingers do no harm at ${link}`, async t => {
        const monkey = await (await newDevice(t, browser, phone)).open(link);
        monkey.page.on("filechooser", chooser => chooser.cancel());
        await monkey.press(...buttons);
        for (let count = 1; count <= actsOnEachPage; ++count) {
            await withinDeadline(act(monkey), `act ${count}`);
            if (count % 15 !== 0) continue;
            // The first may only bring up a field's complaint.
            await monkey.keys("Tab", "Tab");
            await pause(1200);
            const before = await textsShown(monkey);
            await monkey.reload();
            assert.equal(await monkey.stopped(), undefined);
            const after = await textsShown(monkey);
            for (const name of Object.keys(before).filter(each => each in after))
                assert.deepEqual(after[name], before[name], `${name}, after act ${count}`);
            if (await monkey.find("lab/save")) {
                await monkey.press("lab/values");
                await checkSaving(monkey);
            }
        }
    });
