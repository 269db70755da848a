declare const SITE: { version: string; paths: string[]; extras: string[] };
