/** Written by crates/server/src/edition.rs. Paths are from the index's folder. */
declare const EDITION: { folder: string; files: string[]; hasServer: boolean };
