/** Something that the operator can mend. Its message is one line that names the cause. */
export class ReceiverError extends Error {}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Runs a command, and reports such an error without a stack trace. */
export async function reportingErrors(command: () => Promise<void>): Promise<void> {
  try {
    await command();
  } catch (error) {
    // Node and SQLite mark what comes from the system, such as a full disk, with a code.
    const isExpected = error instanceof ReceiverError || (error instanceof Error && 'code' in error);
    if (!isExpected) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
