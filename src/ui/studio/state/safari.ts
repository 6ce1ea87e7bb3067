/**
 * Whether this browser deletes all that a site has stored, once the site has not been used for seven days. Safari does,
 * and so does every browser on an iPhone or iPad, except for a site that was added to the Home Screen.
 */
export function forgetsAfterSevenDays(): boolean {
  return navigator.vendor.startsWith('Apple') && !matchMedia('(display-mode: standalone)').matches;
}
