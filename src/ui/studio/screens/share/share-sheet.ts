/** Whether the device has a share sheet that takes this. */
export function canSend(data: ShareData): boolean {
  return navigator.canShare?.(data) ?? false;
}

/** Opens the device's share sheet. It calls `instead` if the sheet refuses, but not if the user closes it. */
export function send(data: ShareData, instead: () => void): void {
  // The second of these errors comes from a tap while the sheet is open already.
  navigator
    .share(data)
    .catch(({ name }: DOMException) => ['AbortError', 'InvalidStateError'].includes(name) || instead());
}
