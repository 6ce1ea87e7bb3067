// A worker cannot read SVG, so it has its page decode every picture. Each request brings a port for its answer.

import type { PictureFile, Pixels } from '../../../engine/assets.ts';
import { decodePicture } from '../../decode-picture.ts';

export interface PictureRequest {
  readonly picture: PictureFile;
  readonly most: number;
  readonly port: MessagePort;
}

/** Runs in the worker. */
export function askPageToDecode(picture: PictureFile, most: number): Promise<Pixels> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }: MessageEvent<Pixels | null>) => {
      port1.close();
      if (data) resolve(data);
      else reject(new Error('the page cannot decode this picture'));
    };
    postMessage({ picture, most, port: port2 } satisfies PictureRequest, { transfer: [port2] });
  });
}

/** Runs in the page. */
export async function decodeForWorker({ picture, most, port }: PictureRequest): Promise<void> {
  port.postMessage(await decodePicture(picture, most).catch(() => null));
}
