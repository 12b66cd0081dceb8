// The parts of Emscripten's and Qt's JavaScript that we use.
interface Files {
    ErrnoError: new(code: number) => Error;
    mkdirTree(path: string): void;
    readFile(path: string): Uint8Array<ArrayBuffer>;
    writeFile(path: string, contents: string|Uint8Array): void;
    rename(from: string, to: string): void;
    unlink(path: string): void;
    utime(path: string, read: number, written: number): void;
    stat(path: string): {mtime: Date};
    analyzePath(path: string): {exists: boolean};
}

interface Program {
    FS: Files;
    callMain(words: string[]): number;
    _fanlightTakeCall(): void;
    qtClipboardCopyTo(event: Event): void;
    qtClipboardCutTo(event: Event): void;
    qtClipboardPasteTo(event: Event): void;
}

declare function fanlight_entry(options: object): Promise<Program>;

// These exist only for link/bridge.js.
declare function addToLibrary(functions: object): void;
declare function UTF8ToString(address: number): string;
declare function stringToNewUTF8(text: string): number;
declare const Module: {page: Record<string, (...list: unknown[]) => unknown>};
