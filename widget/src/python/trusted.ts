// Our own text, in the form that a page with Trusted Types accepts.

type Policy = Record<"createScriptURL" | "createHTML", (text: string) => string>;
declare const trustedTypes: { createPolicy(name: string, rules: Policy): Policy };

let policy: Policy | undefined;

/** Where there are no Trusted Types, or the page allows no policy of ours, plain text may do. */
export function trusted(kind: keyof Policy, text: string): string {
  const same = (it: string): string => it;
  try {
    policy ??= trustedTypes.createPolicy("divisor-game", {
      createScriptURL: same,
      createHTML: same,
    });
    return policy[kind](text);
  } catch {
    return text;
  }
}
