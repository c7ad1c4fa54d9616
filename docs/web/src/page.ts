// What every page loads. Anything heavy is imported only when it is needed.
import { setUpBlock } from "./blocks";
import { setUpItems } from "./items";
import { keepPlaceAcrossLanguages } from "./language";
import { followMovedAnchors } from "./moved";
import { linkNotationTabs } from "./notation";
import { setUpOffline } from "./offline";
import { setUpPractice } from "./practice";
import { setUpProgress } from "./progress";
import { setUpSearch } from "./search/box";
import { amendTheme } from "./theme";
import { setUpTooltips } from "./tooltips";
import { setUpWidget } from "./widgets";

followMovedAnchors();
linkNotationTabs();
keepPlaceAcrossLanguages();
setUpSearch(document.querySelector(".md-search") as HTMLElement);
setUpTooltips(document.querySelectorAll<HTMLElement>(".ml-term"));
setUpItems();
setUpPractice([...document.querySelectorAll<HTMLElement>(".ml-block")].map(setUpBlock));
setUpProgress();
for (const root of document.querySelectorAll<HTMLElement>(".ml-widget")) setUpWidget(root);
addEventListener("DOMContentLoaded", amendTheme);
setUpOffline();
