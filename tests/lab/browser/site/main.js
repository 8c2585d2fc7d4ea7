// The site that `cargo site` writes. BOOK_URL is its folder.
import "./hosts.js";
import "./widgets.js";
import "./work.js";
import "./programs.js";
import "./listings.js";
