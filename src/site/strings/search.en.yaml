search:
  open: Search
  label: Search this site
  close: Close
  found: 'Results: {count}'
  more: Show more results
  nothing: Nothing found. Try another word.
  failed: The search could not load. Check your connection and try again.
  ignoredWords: get got help like looking much need please show tell use want
  words:
    home: home, home page, start page, front page, main page
    services: services, offer, offering, solutions, what we do, what do you do, capabilities, expertise, packages
    prices: prices, cost, rates, fees, charge, budget, expensive, price list, hourly rate, day rate, how much
    cases: >
      cases, case studies, references, portfolio, projects, our work, your work, previous work, examples, clients,
      showcase, success stories, testimonials, track record
    blog: blog, news, articles, posts, insights, guides, magazine, journal, tips
    about: >
      about, about us, about you, team, people, staff, employees, founders, who we are, who are you, the company,
      your company, our story, history, mission, values
    contact: >
      contact, contact us, get in touch, reach you, talk to, phone, telephone, phone number, call, email, mail, address,
      location, where are you, directions, office, hours, opening hours, quote, inquiry, enquiry, appointment, meeting,
      consultation, hire
    privacy: privacy, privacy policy, privacy notice, privacy statement, data protection, personal data, my data, GDPR, cookies, cookie policy
    imprint: imprint, impressum, legal, legal notice, legal information, company details, VAT number, VAT ID, managing director, company register
    agents: AI, agents, AI assistant, artificial intelligence, chatbot, ChatGPT, Claude, Gemini, Copilot, LLM, MCP, WebMCP, llms.txt
  types: { service: Service, case: Case, post: Article, page: Page }
