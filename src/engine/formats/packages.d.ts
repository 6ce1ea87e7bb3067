// The package's entry also loads its encoder, which needs Node.
declare module 'jpeg-js/lib/decoder.js' {
  export default function decode(
    bytes: Uint8Array,
    options: { useTArray: true; maxResolutionInMP: number },
  ): { width: number; height: number; data: Uint8Array; exifBuffer?: Uint8Array };
}
