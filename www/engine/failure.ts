/** An error with a stable `code`, as the engine throws. */
export interface DerbyError extends Error {
  code: string;
  /** The path of the value at fault, or the file that failed; empty if there is none. */
  field: string;
}

export function failure(code: string, message: string, field = ""): DerbyError {
  return Object.assign(new Error(message), { code, field });
}
