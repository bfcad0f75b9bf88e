/** The header's theme switch, menus and search button. */

/** The theme follows the system until the visitor chooses one. */
function startThemeSwitch(button: HTMLElement): void {
  const { dataset } = document.documentElement;
  const isDark = (): boolean =>
    dataset.theme ? dataset.theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  button.ariaPressed = String(isDark());
  button.onclick = () => {
    dataset.theme = isDark() ? 'light' : 'dark';
    button.ariaPressed = String(isDark());
    localStorage.theme = dataset.theme;
  };
  // A page that Back brings out of the cache has missed what was chosen on the next one.
  addEventListener('pageshow', ({ persisted }) => {
    if (persisted && localStorage.theme) dataset.theme = localStorage.theme;
    button.ariaPressed = String(isDark());
  });
}

/** An open menu would cover whatever has the focus, and the page that Back returns to. */
function closeMenus({ type, target }: Event): void {
  for (const menu of document.querySelectorAll<HTMLElement>('header :popover-open')) {
    const isWithin =
      type === 'focusin' &&
      (menu.contains(target as Node) || (target as HTMLButtonElement).popoverTargetElement === menu);
    if (!isWithin) menu.hidePopover();
  }
}

/** The dialog's code loads when it is first opened. */
function listenForSearch(): void {
  const search = document.querySelector<HTMLDialogElement>('#search')!;
  const start = (): Promise<unknown> =>
    import('../../search/dialog.ts').then(
      ({ startSearch }) => startSearch(search),
      () => (search.querySelector('p')!.textContent = search.dataset.failed!),
    );
  search.querySelector('button')!.onclick = () => search.close();
  // Until the code is there, typing tries again.
  search.oninput = start;
  document.getElementById('open-search')!.onclick = () => {
    search.showModal();
    void start();
  };
}

export function startChrome(): void {
  const themeSwitch = document.getElementById('theme');
  if (themeSwitch) startThemeSwitch(themeSwitch);
  for (const type of ['focusin', 'pagehide', 'hashchange']) addEventListener(type, closeMenus);
  listenForSearch();
}
