/** Whether the reader has come back to this very address, and not followed a link to it. */
export function returned(): boolean {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return arrival?.name === location.href && arrival.type !== "navigate";
}
