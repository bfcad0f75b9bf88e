/** Stores a checked submission, unless it is a repeat or one too many. */
import { messageOf } from '../errors.ts';
import { whenUnlocked } from '../store/database.ts';
import type { Inquiries } from '../store/inquiries.ts';
import type { Outcome } from './outcome.ts';
import type { RateLimit } from './rate-limit.ts';
import type { Submission } from './submission.ts';

export type Intake = (submission: Submission, client: string) => Promise<Outcome>;

export function createIntake(inquiries: Inquiries, rateLimit: RateLimit, onStored: () => void): Intake {
  // Nothing in here awaits, so no second click can come between the check for a repeat and the commit.
  function take({ answers, submissionId, toInquiry }: Submission, client: string): Outcome {
    const earlier = inquiries.repeatOf(answers, submissionId);
    if (earlier) return { kind: 'repeated', reference: earlier };
    const retryAfter = rateLimit.secondsToWait(client);
    if (retryAfter > 0) return { kind: 'tooMany', retryAfter };

    const reference = inquiries.add(toInquiry(submissionId && inquiries.latestWith(submissionId)), submissionId);
    // Only what is stored counts, so neither mistakes nor retries lock anyone out.
    rateLimit.count(client);
    onStored();
    return { kind: 'stored', reference };
  }

  return (submission, client) =>
    whenUnlocked(() => take(submission, client)).catch((error: unknown) => {
      console.error(`An inquiry could not be stored, and its sender was told so: ${messageOf(error)}.`);
      return { kind: 'unavailable' };
    });
}
