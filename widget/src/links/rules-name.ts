import { OUTLINES, TAKE_RULES } from "../python/protocol.generated";

const TAKING = new RegExp(`^${TAKE_RULES}$`);

export const isRulesName = (name: string): boolean =>
  Object.hasOwn(OUTLINES, name) || TAKING.test(name);
