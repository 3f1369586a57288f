import { InvalidArgumentError, Option } from "commander";

function addVariable(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, name, value = ""] = /^([A-Za-z_]\w*)=(.*)$/s.exec(text) ?? [];
  if (name === undefined) throw new InvalidArgumentError("Give NAME=VALUE.");
  return { ...earlier, [name]: value };
}

export const envOption = () =>
  new Option("--env <name=value>", "set a variable on both sides (repeatable)").argParser(addVariable);
