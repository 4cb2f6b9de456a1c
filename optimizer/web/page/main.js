/**
 * The page. All that a user has chosen is one value, which `document` reads and changes. `core` has
 * the state and the server, and `work` keeps documents and does what needs the server. Each module
 * of `screens`, `sheet` and `dialogs` wires up one part of index.html as it is imported.
 */

import { watchServer } from "./core/api.js";
import { forgetUnusedPictures } from "./core/pictures.js";
import { openFollowedLink } from "./dialogs/link.js";
import "./dialogs/open.js";
import "./dialogs/report.js";
import "./dialogs/settings.js";
import "./dialogs/tuning.js";
import "./screens/bar.js";
import "./screens/chart.js";
import "./screens/figures.js";
import { chooseFirstLanguage } from "./screens/language.js";
import "./screens/look.js";
import "./screens/printing.js";
import "./screens/questions.js";
import "./screens/shelf.js";
import "./screens/specials.js";
import "./screens/start.js";
import "./screens/verdict.js";
import "./screens/workbench.js";
import "./sheet/dropping.js";
import "./sheet/game.js";
import "./sheet/keyboard.js";
import "./sheet/picture.js";
import "./sheet/pointer.js";
import { restore } from "./work/entries.js";

await chooseFirstLanguage();
restore();
watchServer();
openFollowedLink();
forgetUnusedPictures();
