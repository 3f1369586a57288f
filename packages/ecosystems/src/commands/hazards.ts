import { anyOf, escapeRegExp } from "@crossexamine/core/internal";
import { derived } from "../catalogue.ts";
import type { Hazard } from "../contract/commands.ts";
import { words } from "./arguments.ts";
import { generalHazards } from "./general-hazards.ts";
import { withoutLauncher } from "./launchers.ts";

const table = derived((all) =>
  (Object.keys(generalHazards) as Hazard[]).map((hazard) => {
    const { sure = [], hints = [] } = generalHazards[hazard];
    return {
      hazard,
      sure: [...sure, ...all.flatMap(({ commands }) => commands?.hazards?.[hazard] ?? [])],
      hints: [...hints, ...all.flatMap(({ commands }) => commands?.hazardHints?.[hazard] ?? [])],
    };
  }),
);

/** What the text of a task surely does beside checking. */
export const hazardsIn = (text: string): Hazard[] =>
  table().flatMap(({ hazard, sure }) => (sure.some((pattern) => pattern.test(text)) ? hazard : []));

const credential = derived((all) => {
  const names = [
    ...words(".ssh .aws .gnupg .kube .docker .netrc .git-credentials"),
    ...all.flatMap(({ commands }) => commands?.credentialFiles ?? []),
  ];
  return anyOf(
    new RegExp(`(?:^|[/=@])(?:${names.map(escapeRegExp).join("|")})(?:/|$)`),
    /(?:^|[/=@])(?:\.env(?!.*\.(?:example|sample|template)$)(?:\.\w+)*|id_(?:rsa|ed25519|ecdsa)|credentials(?:\.json)?)$/,
    /\.(?:pem|p12|keystore)$|^\/etc\/(?:shadow|passwd)|\/environ$/,
    /\$\{?\w*(?:TOKEN|SECRET|PASSWORD|API_KEY|ACCESS_KEY)/,
  );
});

/** All that one command may do beside checking, on weak signs too. The gravest comes first. */
export function hazardsOfCommand(argv: readonly string[]): Hazard[] {
  const line = withoutLauncher(argv).join(" ");
  const shown = table().filter(
    ({ sure, hints }) => sure.some((sign) => sign.test(line)) || (hints.length > 0 && anyOf(...hints).test(line)),
  );
  const namesCredential = argv.some((word) => credential().test(word));
  return [...(namesCredential ? ["reads_credentials" as const] : []), ...shown.map(({ hazard }) => hazard)];
}
