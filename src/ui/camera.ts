// A computer's camera. Phones and tablets use their own camera app instead, through `takePhoto`.

/** It rejects if there is no camera, or if the user or the browser does not allow it. */
export async function startCamera(): Promise<MediaStream> {
  return navigator.mediaDevices.getUserMedia({ video: { width: { ideal: 1920 }, height: { ideal: 1080 } } });
}

export function stopCamera(stream: MediaStream): void {
  for (const track of stream.getTracks()) track.stop();
}
