// The linker reads this. It is how app/platform/browser/page.cpp calls the functions of page.js.
addToLibrary({
    fanlightAskPage__deps: ["$UTF8ToString", "$stringToNewUTF8"],
    /**
     * @param {number} name
     * @param {number} list
     */
    fanlightAskPage: (name, list) => {
        const result = Module["page"][UTF8ToString(name)](...JSON.parse(UTF8ToString(list)));
        return stringToNewUTF8(JSON.stringify([result ?? null]));
    },
});
