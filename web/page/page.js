// Everything that the program may ask of the page, through askPage in app/platform/browser.
export {isOnServer, openingLink, openInNewTab, ownSite, sessionBeforeReload, showAddress} from "./address.js";
export {copyPicture, copyText} from "./clipboard.js";
export {downloadPath, pickFiles} from "./files.js";
export {fetchFontsFor} from "./fonts.js";
export {setTyping} from "./keyboard.js";
export {commitToLms, connectToLms, getFromLms, setInLms} from "./lms.js";
export {holdLock, isLocked} from "./locks.js";
export {showOutline} from "./outline.js";
export {hasTouchScreen, isDragging} from "./pointer.js";
export {giveAnswer, takeCall} from "./program.js";
export {comeAlive} from "./reading.js";
export {fillScreen, showTitle} from "./screen.js";
export {fetchSiteFiles, packedFile} from "./site_files.js";
export {closeSpeaker, openSpeaker, queueSamples, samplesQueued} from "./speaker.js";
export {speak, stopSpeaking} from "./speech.js";
export {keptFolder} from "./storage.js";
