import assert from "node:assert/strict";
import {after, test} from "node:test";

import {launchChromium, newDevice, phone, tablet} from "./browser.js";
import {placeMirror, stagePixel} from "./first_level.js";
import {centreOf, until} from "./visitor.js";

const browser = await launchChromium();
after(() => browser.close());

function keyboardShows(visitor) {
    return visitor.page.evaluate(() => document.activeElement.inputMode === "text");
}

test("a phone reads a chapter, and raises its keyboard only for a field", async t => {
    const pupil = await (await newDevice(t, browser, phone)).open();
    await pupil.press("home/4");
    const slider = await pupil.reach("figure/prism control/angle");
    const before = await pupil.textOf("figure/prism description");
    await pupil.drag(slider, {x: slider.x + 80, y: slider.y});
    assert.notEqual(await pupil.textOf("figure/prism description"), before);
    assert.equal(await keyboardShows(pupil), false);

    await pupil.press("figure/prism field/angle");
    assert.equal(await keyboardShows(pupil), true);
    // A keyboard on the screen sends text, and no keys.
    await pupil.page.keyboard.sendCharacter("52,5");
    await pupil.keys("Enter");
    await pupil.sees("figure/prism field/angle", /^52\.5$/);
    await pupil.press("nav/menu");
    assert.equal(await keyboardShows(pupil), false);
});

test("a phone draws a lens diagram wrongly, and after a reload rightly", async t => {
    const pupil = await (await newDevice(t, browser, phone)).open("#page=practice");
    await pupil.press("skill/draw-lenses");
    await pupil.sees("exercise/draw-converging");
    // The paper is 30 cm wide, and a screen reader is told what is on it.
    const paper = await until(
        () => pupil.page.evaluate(
            () => document.querySelector("[role=application]")?.ariaDescription));
    const f = Math.abs(Number(paper.match(/ F at \(([\d.]+)/)[1]));
    const height = Number(paper.match(/Given ray from \(\S+ ([\d.]+)/)[1]);
    const draw = async (side, toward) => {
        const box = await pupil.sees("pad");
        const scale = Math.min(box.width / 30, box.height / 17);
        const pixel = (x, y) => ({x: centreOf(box).x + x * scale, y: centreOf(box).y - y * scale});
        await pupil.drag(pixel(0.2, side * height), pixel(toward * 2, -side * height));
    };
    await draw(1, f / 2);
    await pupil.press("check");
    await pupil.sees("verdict", /which focus/);
    await pupil.press("pad/undo");
    await draw(1, f);
    await pupil.reload();
    await draw(-1, f);
    await pupil.press("check");
    await pupil.sees("verdict", /^Right/);
});

test("a phone solves a puzzle", async t => {
    const player = await (await newDevice(t, browser, phone)).open();
    await player.press("nav/puzzles", "level/1");
    await placeMirror(player);
    const onDial = degrees => stagePixel(
        player, 4.4 + 0.43 * Math.cos(degrees * Math.PI / 180),
        2.6 + 0.43 * Math.sin(degrees * Math.PI / 180));
    await until(async () => {
        await player.drag(await onDial(180), await onDial(225));
        return await player.textOf("puzzle/tally") === "★★★";
    });
});

test("a tablet builds in the lab, and pinches to zoom", async t => {
    const builder = await (await newDevice(t, browser, tablet)).open("#page=lab");
    await builder.press("lab/scenes", "scenes/empty");
    const {x, y} = centreOf(await builder.sees("bench"));
    const addLaser = async () => builder.drag(await builder.reach("offer/laser"), {x: x - 240, y});
    await addLaser();
    await builder.swipe([
        [{x: x - 50, y: y + 2}, {x: x - 150, y: y + 2}],
        [{x: x + 50, y: y + 2}, {x: x + 150, y: y + 2}]
    ]);
    await addLaser();
    const [far, near] = JSON.parse((await builder.download("lab/save")).bytes).objects;
    // The same spot on the glass is now nearer to the middle of the bench.
    assert.ok(near.at[0] > far.at[0] + 0.5, `${far.at} ${near.at}`);
});

test("a tablet flies a turn", async t => {
    const player = await (await newDevice(t, browser, tablet)).open("#page=arena");
    await player.press("briefing/leave", "arena/commit");
    await player.sees("arena/commit", /Skip/);
});

for (const deviceScaleFactor of [1.25, 2.625])
    test(`each of the canvas's pixels is one of the screen's, at ${deviceScaleFactor}`, async t => {
        const pupil =
            await (await newDevice(t, browser, {...phone, deviceScaleFactor})).open("#page=2");
        const [pixels, shown] = await pupil.page.$eval("#program >>> canvas", canvas => {
            const {width, height} = canvas.getBoundingClientRect();
            return [[canvas.width, canvas.height], [width, height]];
        });
        for (const [axis, length] of [phone.width, phone.height].entries()) {
            assert.ok(Math.abs(pixels[axis] - shown[axis] * deviceScaleFactor) < 0.1);
            assert.ok(Math.abs(shown[axis] - length) < 1);
        }
    });
