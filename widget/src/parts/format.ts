// Counts and shares, as text.

/** In thousands. `toLocaleString` would hold up the first paint while it loads its tables. */
export const grouped = (count = 0): string => String(count).replace(/\B(?=(\d{3})+$)/g, ",");

export const percent = (done: number): string => `${Math.floor(done * 100)}%`;
