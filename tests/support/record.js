// Runs before each page: keeps the widget's events, and adds up layout shifts.

window.heard = { verdict: [], move: [], end: [], error: [], answer: [], shift: 0 };
for (const type of ["verdict", "move", "end", "error", "answer"]) {
  addEventListener(`divisor-game-${type}`, ({ detail }) => heard[type].push(detail));
}
if (PerformanceObserver.supportedEntryTypes.includes("layout-shift")) {
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) heard.shift += entry.hadRecentInput ? 0 : entry.value;
  }).observe({ type: "layout-shift", buffered: true });
}
