/** Stores a checked post, unless it is a repeat or one too many. */
import { messageOf } from '../errors.ts';
import type { Parts } from '../receiver.ts';
import { monthsAfter } from '../store/retention.ts';
import type { Reply } from './reply.ts';
import type { CheckedPost } from './check-post.ts';

export async function takeIn(parts: Parts, checked: CheckedPost, client: string): Promise<Reply> {
  const { site, database, inquiries, outbox, courier, postLimit } = parts;
  const { answers, submissionId, toInquiry } = checked;

  // One transaction, so no second click can come between the check for a repeat and the commit.
  function take(): Reply {
    const earlier = inquiries.repeatOf(answers, submissionId);
    if (earlier) return { kind: 'repeated', reference: earlier };
    const retryAfter = postLimit.secondsToWait(client);
    if (retryAfter > 0) return { kind: 'tooMany', retryAfter };

    const now = Date.now();
    const inquiry = toInquiry(submissionId && inquiries.latestWith(submissionId));
    const { id, reference } = inquiries.add(inquiry, submissionId, now, monthsAfter(now, site.retentionMonths));
    outbox.add(id, courier.destinations(), inquiry.suspectedSpam, now);
    if (courier.sendsReceipts && !inquiry.suspectedSpam) outbox.addReceipt(id, answers.email ?? '', now);
    return { kind: 'stored', reference };
  }

  try {
    const reply = await database.write(take);
    if (reply.kind === 'stored') {
      // Only what is stored counts, so neither mistakes nor retries lock anyone out.
      postLimit.count(client);
      parts.schedule();
    }
    return reply;
  } catch (error) {
    console.error(`An inquiry could not be stored, and its sender was told so: ${messageOf(error)}.`);
    return { kind: 'unavailable' };
  }
}
