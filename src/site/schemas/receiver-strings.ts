/** The words of the receiver's own pages and mails. */
import { all, group, plain, using } from './strings.ts';

export const receiverStrings = group({
  ...plain('notUtf8', 'privacyOnCloudflare'),
  source: group(plain('filledBy', 'page', 'hand', 'link', 'agent', 'unknown')),
  receipt: group({ ...all(using('name', 'reference'), 'subject', 'text'), ...plain('stranger') }),
  digest: group({ subject: using('count'), ...plain('text') }),
  inbox: group({
    ...plain('title', 'views', 'open', 'handled', 'spam', 'overdue', 'overdueText', 'unseen', 'empty'),
    ...plain('search', 'searchLabel', 'older', 'newest', 'download', 'csvSemicolons', 'chart', 'chartTable', 'month'),
    ...plain('reply', 'markHandled', 'reopen', 'release', 'spamText', 'delete', 'deleteText', 'keep', 'missing'),
    ...plain('facts', 'reference', 'received', 'language', 'deletion', 'noDeletion', 'signIn', 'tooMany', 'foreign'),
    ...plain('delivery', 'mail', 'webhook', 'receipt', 'inDigest', 'waiting', 'failing', 'noDestination'),
    ...all(using('count'), 'waitingForMail', 'waitingForWebhook', 'failed'),
    results: using('query'),
    sent: using('time'),
    deleteTitle: using('name'),
  }),
});
