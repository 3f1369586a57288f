import { Option } from "commander";

export const seatOption = () => new Option("--seat <name>", "the model to ask; see cx seats");
export const modelOption = (description = "use this model on the seat") =>
  new Option("--model <id>", description).env("CX_MODEL");

export interface SeatOptions {
  seat?: string;
  model?: string;
}
