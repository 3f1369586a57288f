import type { Reruns } from "../contract/reruns.ts";
import { every, withoutFlags } from "../reruns/arguments.ts";

export const reruns: Reruns = {
  tools: [
    {
      commands: ["dotnet test"],
      name: "dotnet test",
      narrow(args, tests) {
        // A theory's arguments follow its name, and a display name cannot be filtered by.
        const names = every(tests, "name")?.map((name) => name.replace(/ ?\(.*/, ""));
        if (args.includes("--") || !names?.every((name) => /^[\w.+]+$/.test(name))) return undefined;
        const filter = names.map((name) => `FullyQualifiedName~${name}`).join("|");
        return [...withoutFlags(args, ["--filter"]), "--filter", filter];
      },
    },
  ],
};
