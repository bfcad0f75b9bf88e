/** The dialog's code loads when it is first opened. */
export function offerSearch(): void {
  const search = document.querySelector<HTMLDialogElement>('#search')!;
  search.querySelector('button')!.onclick = () => search.close();
  document.getElementById('open-search')!.onclick = async () => {
    search.showModal();
    (await import('./dialog.ts')).startSearch(search);
  };
}
