/** A mistake that the user can mend. Its message names the cause, so no stack trace is shown. */
export class UserError extends Error {
  override name = 'UserError';
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Whether its message says enough. Node and SQLite mark what comes from the system, such as a full disk. */
export function isExpected(error: unknown): error is Error {
  if (!(error instanceof Error)) return false;
  // By its name, as one that is thrown in a build's bundle is of another copy of the class.
  const { code = '', syscall } = error as NodeJS.ErrnoException;
  return error.name === 'UserError' || Boolean(syscall) || /^ERR_(SQLITE|PARSE_ARGS)/.test(code);
}
