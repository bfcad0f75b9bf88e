/** The words of the receiver's own pages and mails. */
import { group, plain } from './strings.ts';

export const receiverStrings = group({ ...plain('inbox') });
