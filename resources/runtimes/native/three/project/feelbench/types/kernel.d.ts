export namespace STRUCTS {
    let int: Layout;
    let double: Layout;
    let vec3: Layout;
    let pose: Layout;
    let collider: Layout;
    let volume: Layout;
    let contact: Layout;
    let input: Layout;
    let character: Layout;
    let clip: Layout;
    let view: Layout;
    let crowd: Layout;
    let targets: Layout;
    let agent: Layout;
    let level: Layout;
}
/** An argument that is passed as a struct's address. */
export class Struct {
    /** @param {keyof typeof STRUCTS} name @param {Record<string, any>} values Those that are left out are zero. */
    constructor(name: keyof typeof STRUCTS, values?: Record<string, any>);
    layout: Layout;
    values: Record<string, any>;
}
export function point(value: Point): Struct;
export function text(value: string): Uint8Array<ArrayBuffer>;
/** @typedef {number | Struct | ArrayBufferView} Argument */
/** One fb_world, in a memory of its own. */
export class Kernel {
    /** @param {WebAssembly.Module} module */
    constructor(module: WebAssembly.Module);
    buttons: string[];
    events: string[];
    states: string[];
    roles: string[];
    /** Why the last call failed, or the last preset's warnings. */
    get message(): string;
    /** Calls fb_NAME, and throws its message if it fails. @param {string} name @param {Argument[]} values */
    call(name: string, ...values: Argument[]): void;
    /**
     * The same for a call whose last argument is filled in.
     * @param {keyof typeof STRUCTS} struct @param {string} name @param {Argument[]} values @returns {any}
     */
    read(struct: keyof typeof STRUCTS, name: string, ...values: Argument[]): any;
    /** The same for a call that gives an id. @param {string} name @param {Argument[]} values @returns {number} */
    make(name: string, ...values: Argument[]): number;
    /** @param {number} id @returns {Uint8Array} */
    save(id: number): Uint8Array;
    /** @param {number} id @param {Uint8Array} bytes */
    restore(id: number, bytes: Uint8Array): void;
    #private;
}
export type Point = {
    x: number;
    y: number;
    z: number;
};
export type Kind = "int" | "double" | "vec3" | "quat" | "text";
export type Layout = {
    size: number;
    members: {
        name: string;
        kind: Kind;
        at: number;
    }[];
};
export type Argument = number | Struct | ArrayBufferView;
