import assert from "node:assert/strict";
import {after, test} from "node:test";

import {launchChromium, newDevice, phone} from "./browser.js";
import {startBehindCaddy} from "./served.js";
import {root} from "./site.js";
import {centreOf, until} from "./visitor.js";

const browser = await launchChromium(["--ignore-certificate-errors"]);
after(() => browser.close());

const small = {
    width: 1000,
    height: 700
};

/** Each has storage and a window of its own. */
async function deviceOn(t, line, screen) {
    const device = await newDevice(t, browser, screen);
    device.site.address = line.address;
    return device;
}

async function inTurn(visitors, action) {
    for (const [index, visitor] of visitors.entries()) {
        await visitor.page.bringToFront();
        await action(visitor, index);
    }
}

test("a teacher and three pupils have a lesson and homework, through Caddy", async t => {
    const line = await startBehindCaddy(t);
    const laptop = await deviceOn(t, line);
    let teacher = await laptop.open("#page=lessons");
    await teacher.drop(`${root}/resources/lessons/en/13-ray-diagrams.json`);
    await teacher.press("lesson/present", "present/live");
    const code = (await teacher.sees("room/code", /\w{4} \w{4}/)).text;
    assert.equal(await teacher.textOf("room/address"), line.address.slice(0, -1));
    await teacher.press("room/copy");
    const invitation = await teacher.clipboard();

    const pupils = [];
    for (const [name, screen] of [["Ann Lee", phone], ["Bo Li", small], ["Cy Fox", small]]) {
        const pupil =
            await (await deviceOn(t, line, screen)).open(screen === phone ? invitation : "");
        if (screen !== phone) {
            await pupil.press("home/join");
            await pupil.fill("join/code", code.toLowerCase());
        }
        await pupil.fill("join/name", name);
        await pupil.press("join/go");
        await pupil.sees("pad/undo");
        pupils.push(pupil);
    }
    const draw = async (pupil, index) => {
        const pad = await pupil.sees("pad");
        const from = {x: centreOf(pad).x, y: pad.y + 0.79 * pad.height};
        const reach = pad.height / 2;
        await pupil.drag(from, {
            x: from.x + reach * [0.5, 0.87, 0.6][index],
            y: from.y - reach * [0.87, 0.5, 0.8][index]
        });
    };
    await inTurn(pupils.slice(0, 2), draw);
    await pupils[1].press("live/stuck");
    await pupils[1].sees("live/status", /is in/);
    line.cut();
    await inTurn([pupils[2]], pupil => draw(pupil, 2));
    await pupils[2].sees("live/status", /dropped/);
    line.isDown = false;
    await pupils[2].sees("live/status", /is in/);
    await inTurn([teacher], async () => {
        await teacher.sees("vote/turnout", /3 of 3/);
        await teacher.sees("present/pupils", /Stuck: 1/);
        await teacher.press("present/vote");
        await teacher.sees("live/drawings");
        assert.ok((await teacher.items()).every(item => !/Ann Lee/.test(item.text)));
        if (process.env.FANLIGHT_SHOTS) await teacher.shoot("live");
        await teacher.press("present/on", "present/hold");
    });
    await inTurn([pupils[0]], async pupil => {
        await pupil.reload();
        await pupil.sees("live/status", /closed/);
        await pupil.sees("work/next");
    });

    await teacher.page.bringToFront();
    await teacher.press("present/leave", "room/stop", "room/stop", "lesson/handOut");
    await teacher.sees("handOut/status", /class list/);
    await teacher.press("handOut/link", "share/copy");
    const homework = await teacher.clipboard();
    await teacher.page.close({runBeforeUnload: true});
    await inTurn(pupils, async (pupil, index) => {
        await pupil.sees("home/join");
        await pupil.go(homework);
        await pupil.fill("field/pupilName", `Pupil ${index}`);
        await pupil.fill("field/pupilNumber", `${index + 1}`);
        await pupil.press("work/begin");
        await draw(pupil, index);
        if (index === 2) line.cut();
        await pupil.press("work/end", "work/send");
        if (index === 2) await pupil.sees("work/sent", /not handed in yet, because/);
        line.isDown = false;
        await pupil.sees("work/sent", /^It is handed in/);
    });
    teacher = await laptop.open("#page=lessons");
    await teacher.press("lesson/mark");
    await teacher.sees("marks/summary", /^Handed in: 3\./);
});

test("three players and a watcher duel from a link, through Caddy", async t => {
    const line = await startBehindCaddy(t);
    const first = await deviceOn(t, line, small);
    const players = [await first.open("#page=arena")];
    await players[0].press("briefing/leave", "arena/pause", "menu/friends");
    await players[0].fill("lobby/name", "Ann");
    await players[0].press("lobby/host");
    await players[0].sees("seat/0");
    await players[0].press("seconds/4", "lobby/copy");
    const link = await players[0].clipboard();
    for (const name of ["Bob", "Cy"]) {
        const player = await (await deviceOn(t, line, small)).open(link);
        await player.fill("lobby/name", name);
        await player.press("lobby/join");
        await player.sees(`seat/${players.push(player) - 1}`);
    }
    await inTurn([players[0]], player => player.press("lobby/start"));
    const commit = async player => {
        await until(async () => !await player.find("friendsSheet"));
        await player.sees("arena/commit", /Commit/);
        await player.press("arena/commit");
    };
    const seeTurn = turn => player => player.sees("arena/turn", new RegExp(`Turn ${turn}`));
    await inTurn(players.slice(0, 2), commit);
    line.cut();
    await inTurn([players[2]], commit);
    line.isDown = false;
    await inTurn(players, seeTurn(2));

    // The maker closes her tab, and comes back by the link.
    await players[0].page.close({runBeforeUnload: true});
    await inTurn(players.slice(1), commit);
    await players[2].sees("presence/0", /offline/);
    players[0] = await first.open(link);
    await commit(players[0]);
    const watcher = await (await deviceOn(t, line, small)).open(link);
    await watcher.press("lobby/watch");
    await inTurn([...players, watcher], seeTurn(3));
});
