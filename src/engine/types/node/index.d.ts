// Stands in for Node's types, which those of pdfkit, fontkit and csv-parse ask for. It declares only what Node and
// browsers share.

declare class TextEncoder {
  encode(text: string): Uint8Array;
}

declare class TextDecoder {
  constructor(encoding?: string, options?: { fatal?: boolean; ignoreBOM?: boolean });
  decode(bytes: Uint8Array): string;
}

declare class URL {
  static canParse(url: string): boolean;
  constructor(url: string);
  readonly href: string;
}

declare const performance: { now(): number };
