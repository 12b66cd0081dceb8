// The page that a pupil's phone shows during a vote. docs/code/protocol.md has what it says to the
// host.

/**
 * @typedef {object} Reply
 * @property {string=} refused
 * @property {string=} token
 * @property {string=} link
 * @property {number} round
 * @property {boolean} open
 * @property {string} question
 * @property {string[]} options
 * @property {number} chosen
 * @property {boolean} site
 * @property {boolean} work
 */

const pollMilliseconds = 1500;

/** It is in the address, so that a reload is not a second voter. */
let [code = "", token = ""] = location.hash.slice(1).split(".");
let shownRound = -1;
/** A vote that the host has not confirmed is sent again with each poll. */
let unsent = {};

/** @param {string} id */
function element(id) {
    return /** @type {HTMLInputElement} */ (document.getElementById(id));
}

/** @param {string} id */
function showStatus(id) {
    for (const line of element("status").querySelectorAll("p")) line.hidden = line.id !== id;
}

/**
 * @param {string} path
 * @param {object} fields
 * @returns {Promise<Reply|undefined>}
 */
async function post(path, fields) {
    try {
        const body = JSON.stringify({token, ...fields});
        return await (await fetch(path, {method: "POST", body})).json();
    } catch {
        showStatus("unreachable");
    }
}

/**
 * @param {string} text
 * @param {number} option
 */
function buttonFor(text, option) {
    const button = document.createElement("button");
    const letter = document.createElement("b");
    letter.textContent = String.fromCharCode(65 + option);
    button.append(letter, text);
    button.onclick = () => {
        unsent = {round: shownRound, option};
        refresh();
    };
    return button;
}

/** @param {Reply} state */
function show(state) {
    if (state.round !== shownRound) {
        shownRound = state.round;
        element("question").textContent = state.question;
        element("options").replaceChildren(...state.options.map(buttonFor));
    }
    element("options").querySelectorAll("button").forEach((button, option) => {
        button.disabled = !state.open;
        button.setAttribute("aria-pressed", String(option === state.chosen));
    });
    element("site").hidden = !state.site;
    element("work").hidden = !(state.site && state.work);
    if (state.options.length === 0)
        showStatus("waiting");
    else
        showStatus(!state.open ? "closed" : state.chosen < 0 ? "choose" : "counted");
}

async function join() {
    element("door").hidden = true;
    const reply = await post("/join", {code});
    if (!reply?.token) {
        element("door").hidden = false;
        if (reply?.refused) showStatus(reply.refused);
        return;
    }
    token = reply.token;
    history.replaceState(null, "", `#${code.replace(/\W/g, "")}.${token}`);
    show(reply);
}

async function refresh() {
    if (!token) return;
    const sent = unsent;
    const reply = await post("option" in sent ? "/vote" : "/state", sent);
    if (reply?.refused === "stranger") {
        // The room has been opened again, with a new code.
        token = "";
        shownRound = -1;
        element("question").textContent = "";
        element("options").replaceChildren();
        element("door").hidden = false;
        showStatus("");
    } else if (reply && !reply.refused && unsent === sent) {
        unsent = {};
        show(reply);
    }
}

element("door").onsubmit = event => {
    event.preventDefault();
    code = element("code").value;
    join();
};
element("site").onclick = () => location.assign("/fanlight/");
element("work").onclick = async () => {
    const reply = await post("/work", {});
    if (reply?.link) location.assign(`/fanlight/index.html${reply.link}`);
};
addEventListener("hashchange", () => location.reload());
setInterval(refresh, pollMilliseconds);
if (token)
    refresh();
else if (code)
    join();
else
    element("door").hidden = false;
