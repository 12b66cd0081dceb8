// Reading aloud. Only the device's own voices are used, since the others send the text away.

function findVoice() {
    const own = window.speechSynthesis?.getVoices().filter(voice => voice.localService) ?? [];
    return own.find(voice => voice.lang.startsWith(document.documentElement.lang)) ?? own[0];
}

// A browser lists its voices only some time after it is first asked.
findVoice();

/** @param {string} text */
export function speak(text) {
    const voice = findVoice();
    if (!voice) return false;
    stopSpeaking();
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), {voice}));
    return true;
}

export function stopSpeaking() {
    window.speechSynthesis?.cancel();
}
