import type { Facts } from "../contract/facts.ts";

/** Schemas, and the files that set variables for any language. */
export const facts: Facts = {
  otherFiles: /\.(?:sql|graphql|gql|proto|prisma)$|(?:^|\/)\.?env\.(?:example|sample|template|dist)$/,
  definitions: [
    /\bcreate (?:table|view|function) (?:if not exists )?["`]?(?<name>\w+)/i,
    /^\s*(?:type|input|enum|message|service|rpc|model) (?<name>\w+)/,
    /^(?<name>[A-Z][A-Z\d_]+)=/,
  ],
  lineLengthKeys: ["max_line_length"],
  toolVariables:
    /(?:GITHUB|GH|GIT|AWS|DOCKER|COMPOSE|XDG|OTEL|LC|SSL)_\w+|PG[A-Z]+|(?:HTTPS?|NO)_PROXY|(?:NO|FORCE)_COLOR/,
};
