/** The colours that the games share. Only `INK` and darker stay black under `--ink mono`. */
export const INK = '#2f3a4a';
export const SOFT_INK = '#66717f';
export const GREY = '#98a1ac';
export const MIST = '#e9ecef';
/** Looks white, but `--ink mono` treats it as a colour and so keeps it in sight. */
export const NEAR_WHITE = '#fffffe';
export const CREAM = '#fff8ea';
export const TEAL = '#2a8c82';
export const MINT = '#b5ddd2';
export const GREEN = '#3f9d58';
export const RED = '#dd4b39';
export const ORANGE = '#f28c28';
