// Fetch an author's rules, problem or solution. Its bytes go to Python unread, as they do on the command line.

import { hasNoOrigin, URL } from "../globals";
import { fetchBytes } from "../python/download";
import type { Failure } from "../python/failure";
import { once } from "../python/once";
import { MOST_PROBLEM_BYTES } from "../python/protocol.generated";
import { type LazyText, say } from "../words";

/** Its bytes in base 64, or why it did not arrive. */
export function fetchFile(file: string): Promise<string | LazyText> {
  const url = URL.canParse(file, document.baseURI) ? new URL(file, document.baseURI).href : file;
  // Widgets share a fetch that is under way. A later one may find the file mended.
  return once(url, fetchOnce, () => false);
}

async function fetchOnce(url: string): Promise<string | LazyText> {
  try {
    const file = { name: url, size: MOST_PROBLEM_BYTES };
    const bytes = await fetchBytes(url, file, { mode: "same-origin", cache: "no-cache" });
    return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  } catch (failure) {
    return () => whyNot(url, failure as Failure);
  }
}

function whyNot(url: string, failure: Failure): string {
  if (hasNoOrigin())
    return say("A page that is opened as a file, or in a sandbox, cannot fetch a Python file.");
  if (!url.startsWith(`${location.origin}/`))
    return say("It could not be fetched. It must be on the same site as this page.");
  if (failure.kind !== "download")
    return say("This page’s Content-Security-Policy blocks the game. It needs: {directive}", {
      directive: "connect-src 'self'",
    });
  if (failure.fault === "status")
    return say("This file could not be fetched: the server answered {status}.", failure);
  return say("The connection failed, stalled or was redirected. Check it, and try again.");
}
