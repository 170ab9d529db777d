// Every test that needs the browser, in one process so that it starts once.

import "./friends.js";
import "./invites.js";
import "./clocks.js";
import "./distant.js";
import "./access.js";
import "./home.js";
import "./computer.js";
import "./mishaps.js";
import "./placing.js";
import "./advisor.js";
import "./review.js";
import "./practice.js";
import "./daily.js";
import "./coords.js";
import "./navigation.js";
import "./view.js";
import "./taps.js";
import "./slips.js";
import "./reach.js";
import "./one-device.js";
import "./house-rules.js";
import "./history.js";
import "./stored.js";
import "./site.js";
import "./loading.js";
import "./service-worker.js";
