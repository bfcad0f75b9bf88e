search:
  open: Search
  label: Search this site
  close: Close
  found: 'Results: {count}'
  nothing: Nothing found. Try another word.
  failed: The search could not load. Check your connection and try again.
  contactWords: phone number, call, email, address, opening hours, quote, inquiry, appointment
  ignoredWords: >
    a an and any are as at be but by can could do does for from get have how i if in is it looking me much my
    need of on or our please should that the this to us want we what when where which who will with would you your
  types: { service: Service, case: Case, post: Article, page: Page }
