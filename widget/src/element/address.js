// The settings in an address. embed.html reads them with this, and so do our site's own pages.

export const SWITCHES = ["autoplay", "quiz"];

// A + that is not escaped, and so may stand for a space. It is one in a number's groups of digits.
const RAW = "␣";
const GROUPS = /(?<![\d^.,e]|\*\*|e␣)\d{1,3}(␣\d{3})+(?!\d)|\d␣0\d+/gi;
const PLUS = /(?<=[\da-f)}⁰¹²³⁴-⁹])␣(?=[\d(])/gi;

/**
 * As URLSearchParams, but 1e9+7 keeps its sign, and a switch that is turned off is left out.
 * @param {string} search
 */
export function readAddress(search) {
  const query = new URLSearchParams(search);
  const n = new URLSearchParams(search.replaceAll("+", RAW))
    .get("n")
    ?.replace(GROUPS, (digits) => digits.replaceAll(RAW, " "))
    .replace(PLUS, "+")
    .replaceAll(RAW, " ")
    .replace(/(\^\d+) (?=\d)/, "$1+"); // a link that was escaped once more on its way
  if (n !== undefined) query.set("n", n);
  for (const name of SWITCHES) if (/^(false|0)$/i.test(query.get(name) ?? "")) query.delete(name);
  return query;
}

/**
 * With no + for a space, so that it reads back as it was.
 * @param {string[][] | Record<string, string>} settings
 */
export const writeAddress = (settings) => `${new URLSearchParams(settings)}`.replaceAll("+", "%20");
