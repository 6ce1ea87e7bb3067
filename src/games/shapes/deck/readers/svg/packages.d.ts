// The parser alone loads much faster than the whole package, but has no types of its own.
declare module 'css-tree/parser' {
  export { parse as default } from 'css-tree';
}
