declare const SITE: {
  version: string;
  /** By path: the digest of each file, or some text that it holds. */
  files: Record<string, { sha256: string } | { holds: string }>;
  extras: string[];
};
