/** @jsxImportSource preact */
/** The editor in the browser starts here. */
import { render } from 'preact';
import '../../webmcp/register.ts';
import { App } from './app.tsx';
import { ask } from './server.ts';
import { refreshStatus } from './state.ts';
import { sendLeftovers } from './unsent.ts';

const STATUS_MS = 20_000;

void sendLeftovers((edits) => ask('save', edits)).finally(() => {
  render(<App />, document.getElementById('editor')!);
  void refreshStatus();
  // A push may succeed, or fail, long after its publication.
  setInterval(() => document.hidden || refreshStatus(), STATUS_MS);
});
