// One process runs every test, so that Chromium starts only once.

import "./page.js";
import "./controls.js";
import "./saves.js";
import "./tabs.js";
import "./offline.js";
import "./other-browsers.js";
