// Nothing that is typed or done on a phone is lost.
import assert from "node:assert/strict";
import {after, test} from "node:test";

import {launchChromium, newDevice, phone} from "./browser.js";
import {until} from "./visitor.js";

const browser = await launchChromium();
after(() => browser.close());

/** A chapter is laid out a little at a time, which moves its end. */
function layingOut(pupil) {
    return until(async () => {
        const before = (await pupil.sees("next")).y;
        for (let wait = 0; wait < 20; ++wait) await pupil.settle();
        return (await pupil.sees("next")).y === before;
    }, "the chapter is laid out");
}

test("every swipe moves a chapter as far as the finger", async t => {
    const pupil = await (await newDevice(t, browser, phone)).open("#page=2");
    const top = async () => (await pupil.sees("next")).y;
    await layingOut(pupil);
    for (const stride of [150, 90, 120, -60]) {
        const before = await top();
        await pupil.drag({x: 8, y: 760}, {x: 8, y: 760 - stride}, 400);
        const moved = before - await top();
        assert.ok(Math.abs(moved - stride) < 6, `${stride} moved it by ${moved}`);
    }
});

test("a value with no Enter is saved, before a reload and after one", async t => {
    const builder = await (await newDevice(t, browser, phone)).open("#page=lab");
    await builder.press("lab/scenes", "scenes/empty", "offer/ideal-lens", "lab/values");
    const saved = async () =>
        JSON.parse((await builder.download("lab/save")).bytes).objects[0].focalLength;
    await builder.fill("field/focalLength", "2");
    // A phone's keyboard is still composing its last word when the finger lands.
    const session = await builder.page.createCDPSession();
    await session.send("Input.imeSetComposition", {text: "3", selectionStart: 1, selectionEnd: 1});
    assert.equal(await saved(), 23);

    await builder.fill("field/focalLength", "24");
    await builder.reload();
    assert.equal(await saved(), 24);
    await builder.reload();
    assert.equal(await saved(), 24);
});

test("a practical's readings outlast the tab", async t => {
    const device = await newDevice(t, browser);
    let pupil = await device.open("#figure=measure-lens&v=1");
    await layingOut(pupil);
    await pupil.fill("field/u", "30");
    await pupil.press("control/record");
    // They are u + v and uv, with the screen at 19 cm.
    await pupil.sees("description", /49\.0 across and 570 up/);
    await pupil.page.close({runBeforeUnload: true});
    pupil = await device.open("#figure=measure-lens&v=1");
    await pupil.sees("description", /49\.0 across and 570 up/);
});

test("a reload keeps today's puzzle, a trick shot and a lesson", async t => {
    const player = await (await newDevice(t, browser, phone)).open("#page=arena");
    await player.press("arena/shots", "shot/2");
    await player.press("nav/lessons", "shipped/05-lenses");
    await player.press("nav/puzzles", "puzzles/daily");
    const title = await player.textOf("puzzle/title");
    await player.reload();
    assert.equal(await player.textOf("puzzle/title"), title);
    await player.reload();
    await player.press("nav/lessons");
    await player.sees("slide/0");
    await player.press("nav/arena");
    await player.sees("briefing/text", /rocks cast shadows/);
});
