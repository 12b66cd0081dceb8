/** @type {AudioContext | undefined} */
let audio;
let starting = 0;
let rate = 0;
/** When the last of what is queued ends, on the context's clock. */
let end = 0;

function wake() {
    if (audio && audio.state !== "running" && !document.hidden) audio.resume().catch(console.info);
}

/** @param {number} samplesPerSecond */
export function openSpeaker(samplesPerSecond) {
    rate = samplesPerSecond;
    // Safari starts it only from inside an event, and stops it again whenever the screen locks.
    for (const type of ["pointerup", "touchend", "keydown", "visibilitychange"])
        addEventListener(type, wake, true);
    return "AudioContext" in window;
}

export function closeSpeaker() {
    clearTimeout(starting);
    starting = 0;
    audio?.close();
    audio = undefined;
    end = 0;
}

export function samplesQueued() {
    // A page may make no sound until it has been touched.
    if (document.hidden || navigator.userActivation?.hasBeenActive === false) return null;
    // Starting one is slow, and the program asks just as a page opens.
    if (!audio) starting ||= setTimeout(() => audio = new AudioContext({sampleRate: rate}));
    if (audio?.state !== "running") return null;
    return Math.round(Math.max(0, end - audio.currentTime) * rate);
}

/** @param {string} base64 Signed 16-bit samples. */
export function queueSamples(base64) {
    if (!audio) return;
    const bytes = Uint8Array.from(atob(base64), letter => letter.charCodeAt(0));
    const samples = Float32Array.from(new Int16Array(bytes.buffer), sample => sample / 32768);
    const buffer = new AudioBuffer({length: samples.length, sampleRate: rate});
    buffer.copyToChannel(samples, 0);
    const source = new AudioBufferSourceNode(audio, {buffer});
    source.connect(audio.destination);
    end = Math.max(end, audio.currentTime);
    source.start(end);
    end += buffer.duration;
}
