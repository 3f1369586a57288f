import type { Facts } from "../contract/facts.ts";

export const facts: Facts = {
  passesOn: /^\s*(?:source|\.) /,
  definitions: [
    /^(?:function )?(?<name>\w+) ?\(\)/,
    /^(?:export |readonly )?(?<name>[A-Z][A-Z\d_]+)=/,
    /\$\{(?<name>[A-Z][A-Z\d_]+):[-=?]/,
  ],
  defaults: [/\$\{(?<name>\w+):[-=](?<value>[^${}]+)\}/],
};
