/** The console on the agents page. It calls the tools directly, so it needs no WebMCP. */
import { preparedLink } from '../../inquiry/parameters.ts';
import { callTool } from '../../webmcp/call.ts';
import { failed } from '../../webmcp/results.ts';
import { toolNamed } from '../../agent/tools.ts';
import { layOut } from './lay-out.ts';

export function startToolConsole(root: HTMLElement): void {
  const select = root.querySelector('select')!;
  const input = root.querySelector('textarea')!;
  const output = root.querySelector('output')!;

  async function run(): Promise<object> {
    try {
      return await callTool(toolNamed(select.value), JSON.parse(input.value.trim() || '{}'));
    } catch (error) {
      return failed(`The input is not JSON: ${(error as Error).message}`);
    }
  }

  const showAllLines = (): void => void (input.rows = input.value.split('\n').length);
  input.addEventListener('input', showAllLines);
  select.addEventListener('change', () => {
    input.value = select.selectedOptions[0]?.dataset.example ?? '{}';
    showAllLines();
  });
  root.querySelector('button')!.addEventListener('click', async () => {
    output.textContent = layOut(await run());
  });
}

export function startLinkBuilder(root: HTMLElement): void {
  const link = root.querySelector('a')!;
  const contactUrl = link.href.replace(/#.*/, '');

  function update(): void {
    const controls = [...root.querySelectorAll<HTMLInputElement>('[data-field]')];
    const pairs = controls.map(({ dataset, value }) => [dataset.field ?? '', value]);
    link.href = link.textContent = preparedLink(contactUrl, Object.fromEntries(pairs));
  }

  root.addEventListener('input', update);
  // On Back the browser fills the controls again, after the scripts have run and with no event of its own.
  addEventListener('pageshow', () => setTimeout(update));
  update();
}
