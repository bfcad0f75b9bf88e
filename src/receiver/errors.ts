/** Something that the operator can mend. Its message is one line that names the cause. */
export class ReceiverError extends Error {}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Whether its message says enough. Node and SQLite mark what comes from the system, such as a full disk. */
export function isExpected(error: unknown): error is Error {
  if (!(error instanceof Error)) return false;
  const { code = '', syscall } = error as NodeJS.ErrnoException;
  return error instanceof ReceiverError || Boolean(syscall) || /^ERR_(SQLITE|PARSE_ARGS)/.test(code);
}
