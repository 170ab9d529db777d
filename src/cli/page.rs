//! The page's files, which are inside the binary.

use battleship_server::Page;

macro_rules! embed {
    ($path:literal) => {
        ($path, include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/web/", $path)))
    };
}

pub const PAGE: Page = Page {
    index: include_str!("../../web/index.html"),
    service_worker: include_str!("../../web/sw.js"),
    fixed: &[embed!("manifest.webmanifest"), embed!("icon-192.png"), embed!("icon-512.png")],
    assets: &include!(concat!(env!("OUT_DIR"), "/assets.rs")),
};
