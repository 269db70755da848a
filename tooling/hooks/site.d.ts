declare const SITE: { version: string; paths: string[]; forCode: string[] };
