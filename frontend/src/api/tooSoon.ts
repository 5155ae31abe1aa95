import { ApiError } from "./operation";

/** A refusal that says when to ask again. */
export class TooSoon extends ApiError {
  constructor(
    code: string,
    message: string,
    readonly waitMs: number,
  ) {
    super(code, message);
  }
}
