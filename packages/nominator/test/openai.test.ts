import { contract } from "./contract.ts";

contract("openai", { effortIn: (body) => body.reasoning_effort });
