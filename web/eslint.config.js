import js from "@eslint/js";
import globals from "globals";

const miniquad = { canvas: false, importObject: false, resize: false, wasm_exports: true, wasm_memory: true };

export default [
  { ignores: ["dist"] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...miniquad, onresize: true, onmessage: true } } },
  { files: ["tests/*"], languageOptions: { globals: globals.node } },
];
