import { contract } from "./contract.ts";

contract("anthropic", { effortIn: (body) => body.output_config.effort });
