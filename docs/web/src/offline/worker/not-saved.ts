import type { Saved, Words } from "../copy";

const STYLE = `
  :root { color-scheme: light dark; font: 1rem/1.7 system-ui, sans-serif }
  main { max-width: 34rem; margin: 3rem auto; padding: 0 1rem }
  section + section { margin-top: 2rem; border-top: 1px solid #8886 }
  h1 { font-size: 1.4rem }
  :lang(ko) { word-break: keep-all }
  button { margin-right: 0.5rem; padding: 0.4rem 0.9rem; font: inherit }`;

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** The page that stands in for one that is out of reach. It speaks each language that may help. */
export function notSaved(path: string, saved: Saved, words: Words, top: URL): Response {
  const homeOf = (lang: string) => saved.languages[lang].home;
  const asked = Object.keys(saved.languages).filter((l) => homeOf(l) && path.startsWith(homeOf(l)));
  const langs = [...new Set([...asked, ...saved.langs])];
  const homes = saved.langs.map((lang) => {
    const address = escaped(top.href + homeOf(lang));
    return `<a lang="${lang}" href="${address}">${escaped(words[lang].name)}</a>`;
  });
  const sections = langs.map((lang) => {
    const say = (key: string) => escaped(words[lang][key]);
    return `<section lang="${lang}">
      <h1>${say("absent_title")}</h1>
      <p>${say("absent")}</p>
      <p>${say("absent_saved").replace("{links}", () => homes.join(" · "))}</p>
      <button onclick="history.back()">${say("back")}</button>
      <button onclick="location.reload()">${say("retry")}</button>
    </section>`;
  });
  const html = `<!doctype html>
    <html lang="${langs[0]}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${escaped(words[langs[0]].absent_title)} - mlnotes</title>
    <style>${STYLE}</style>
    <main class="ml-not-saved">${sections.join("")}</main>`;
  // Some browsers put their own page in place of one that comes with an error's status.
  return new Response(html, { headers: { "content-type": "text/html; charset=utf-8" } });
}
