/** The theme follows the system until the visitor chooses one. */
export function startThemeSwitch(button: HTMLElement): void {
  const { dataset } = document.documentElement;
  const isDark = (): boolean =>
    dataset.theme ? dataset.theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  button.ariaPressed = String(isDark());
  button.onclick = () => {
    dataset.theme = isDark() ? 'light' : 'dark';
    button.ariaPressed = String(isDark());
    localStorage.theme = dataset.theme;
  };
}
