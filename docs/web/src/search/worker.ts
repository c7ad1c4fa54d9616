// Search runs here, so that indexing never holds up typing.
import { OUTLINE } from "./library";
import { type Finder, finder } from "./results";

let outline: Promise<Finder> | undefined;
let whole: Finder | undefined;

/** Index the headings, which can answer at once, and go on to everything else. */
async function load(address: string): Promise<Finder> {
  const index = await (await fetch(address)).json();
  const early = await finder(index, OUTLINE);
  finder(index).then((find) => {
    whole = find;
    postMessage("indexed");
  }, reportError);
  return early;
}

self.onmessage = async ({ data }: MessageEvent<{ address: string; query: string }>) => {
  try {
    outline ??= load(data.address);
    const find = whole ?? (await outline);
    const answer = await find(data.query);
    // If indexing has ended meanwhile, the page was too busy with this query to ask again.
    postMessage(whole && whole !== find ? await whole(data.query) : { ...answer, early: !whole });
  } catch (error) {
    reportError(error); // which, unlike a rejected promise, reaches the page
  }
};
