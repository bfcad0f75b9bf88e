/** The dialog's code loads when it is first opened. */
export function listenForSearch(): void {
  const search = document.querySelector<HTMLDialogElement>('#search')!;
  const start = (): Promise<unknown> =>
    import('./dialog.ts').then(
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
