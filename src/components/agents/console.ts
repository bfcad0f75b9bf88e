/** The console on the agents page. It calls the tools directly, so it needs no WebMCP. */
import { preparedLink } from '../../inquiry/parameters.ts';
import { callTool } from '../../webmcp/call.ts';
import { failed } from '../../webmcp/results.ts';
import { toolNamed } from '../../agent/tools.ts';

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

  select.addEventListener('change', () => (input.value = select.selectedOptions[0]?.dataset.example ?? '{}'));
  root.querySelector('button')!.addEventListener('click', async () => {
    output.textContent = JSON.stringify(await run(), null, 2);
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
  update();
}
