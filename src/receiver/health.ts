/** `GET /api/health`, for a monitor. */
import type { ReceiverContext } from './context.ts';

const headers = { 'Cache-Control': 'no-store' };

export const unavailable = (): Response => Response.json({ status: 'unavailable' }, { status: 503, headers });

export async function answerHealth({ storage, dispatcher, settings }: ReceiverContext): Promise<Response> {
  if (await storage.fault()) return unavailable();
  const waitingFor = dispatcher.waiting(Date.now() - settings.overdueMs, 1).map(({ channel }) => channel);
  if (waitingFor.length === 0) return Response.json({ status: 'ok' }, { headers });
  return Response.json({ status: 'overdue', waitingFor }, { status: 503, headers });
}
