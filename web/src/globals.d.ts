// What miniquad's gl.js declares.
declare const canvas: HTMLCanvasElement;
declare const importObject: { env: { sapp_schedule_update(): void } };
declare let wasm_exports: any;
declare let wasm_memory: WebAssembly.Memory;
declare function resize(canvas: HTMLCanvasElement, onResize: unknown): void;
