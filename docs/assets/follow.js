const GAP = 300; // ms; Safari limits how often an address may be replaced

/** A function that sets the query of this page's address, unless the reader has left the page. */
export function addressSetter() {
  const here = () => location.origin + location.pathname;
  const page = here();
  let [replacedAt, timer] = [-GAP, 0];
  /** @param {string} search */
  return function set(search) {
    clearTimeout(timer);
    const wait = replacedAt + GAP - performance.now();
    if (wait > 0) timer = window.setTimeout(set, wait, search);
    else if (here() === page) {
      replacedAt = performance.now();
      history.replaceState(history.state, "", page + search);
    }
  };
}
