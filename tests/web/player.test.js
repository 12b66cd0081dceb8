import assert from "node:assert/strict";
import {execFileSync, spawn} from "node:child_process";
import {readFile, writeFile} from "node:fs/promises";
import {after, test} from "node:test";

import {launchChromium, newDevice} from "./browser.js";
import {placeMirror} from "./first_level.js";
import {startServer} from "./served.js";
import {root} from "./site.js";
import {until} from "./visitor.js";

const browser = await launchChromium();
after(() => browser.close());

function onDesktop(...words) {
    return JSON.parse(execFileSync(`${root}/build/fanlight`, words));
}

/** Commits or skips until the result shows. */
function playToTheEnd(player) {
    return until(async () => {
        if (await player.find("resultSheet")) return true;
        await player.press(await player.find("handOver/ready") ? "handOver/ready" : "arena/commit");
    }, "the match ends", 600);
}

test("a puzzle is solved, and stays solved", async t => {
    const device = await newDevice(t, browser);
    const player = await device.open("#page=puzzles");
    await player.press("level/1");
    await placeMirror(player);
    await until(async () => {
        await player.keys("q");
        return await player.textOf("puzzle/tally") === "Solved ★★★";
    });
    await player.page.close();
    const again = await device.open("#page=puzzles&level=1&v=1");
    await again.sees("puzzle/tally", /Solved/);
});

test("a match against bots ends, and its replay checks on the desktop", async t => {
    const player = await (await newDevice(t, browser)).open("#page=arena");
    await player.press("briefing/leave");
    await playToTheEnd(player);
    const {bytes} = await player.download("result/save");
    await writeFile(`${player.downloads}/match`, bytes);
    assert.ok(onDesktop("replay", `${player.downloads}/match`).turns > 0);
});

test("two people share one device", async t => {
    const player = await (await newDevice(t, browser)).open("#page=arena");
    await player.press("briefing/leave", "arena/pause", "people/1", "newArena");
    const first = await player.textOf("handOver/name");
    await player.press("handOver/ready", "arena/commit");
    assert.notEqual(await player.textOf("handOver/name"), first);
    await player.press("handOver/ready", "arena/commit");
    await player.sees("arena/commit", /Skip/);
});

test("a guest finishes a match against a desktop host, with the same hash", async t => {
    const startPlayer = (...words) => {
        const process = spawn(`${root}/build/tests/processes_test`, ["--as", ...words]);
        t.after(() => process.kill());
        let said = "";
        process.stdout.on("data", text => said += text);
        return async word => (await until(() => said.match(`${word} (\\w+)`), word))[1];
    };
    const guest = await (await newDevice(t, browser)).open("#page=arena");
    const {address} = await startServer(t);
    const host = startPlayer("Ann", address);
    await host("in");
    await guest.press("arena/pause", "menu/friends");
    await guest.fill("lobby/name", "Eve");
    await guest.press("lobby/host");
    await guest.sees("lobby/problem", /needs a Fanlight server/);
    await guest.fill("lobby/address", address);
    await guest.fill("lobby/code", "ace3 47hk");
    await guest.press("lobby/join");
    await guest.sees("seat/1");
    for (const name of ["Bob", "Cy"]) startPlayer(name, address);
    await until(async () => !await guest.find("friendsSheet"));
    await playToTheEnd(guest);
    const {bytes} = await guest.download("result/save");
    const {hash} = await guest.command(["replay", "/match"], {"/match": String(bytes)});
    assert.equal(BigInt(`0x${hash}`), BigInt(await host("end")));
});

test("seeded duels, levels and traces are the desktop's", async t => {
    const player = await (await newDevice(t, browser)).open("#page=about");
    for (const words
             of ["duel --seed 4711 --bots ace,pilot,rookie", "duel --seed 7 --bots pilot,pilot",
                 "puzzle --seed 3 --salt 4 --out /dev/null"]
                 .map(line => line.split(" ")))
        assert.deepEqual(await player.command(words), onDesktop(...words));
    const file = `${root}/tests/samples/scene-v1.json`;
    const traced =
        await player.command(["trace", "/scene"], {"/scene": await readFile(file, "utf8")});
    const expected = onDesktop("trace", file);
    assert.equal(traced.segments, expected.segments);
    for (const [fate, power] of Object.entries(expected.ledger))
        assert.ok(Math.abs(traced.ledger[fate] - power) < 1e-12, fate);
});
