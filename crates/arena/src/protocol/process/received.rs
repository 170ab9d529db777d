use battleship_formats::MAX_LINE;

use crate::protocol::Fault;
use crate::protocol::words::excerpt;

/// The most that is read at a time.
pub(super) const CHUNK: usize = 8 * 1024;
/// How much of a program's standard error is kept.
const ERROR_BYTES: usize = 16 * 1024;
/// How much of that is shown with a forfeit.
const ERROR_LINES: usize = 10;

/// What a program has written, in bounded memory.
#[derive(Debug, Default)]
pub(in crate::protocol) struct Received {
    output: Vec<u8>,
    pub(super) output_ended: bool,
    errors: Vec<u8>,
    /// How many bytes at the start of `errors` have been given as new.
    errors_seen: usize,
    pub(super) errors_ended: bool,
}

impl Received {
    /// No bytes mean the end of the stream, which also ends its last line.
    pub(super) fn add_output(&mut self, bytes: &[u8]) {
        self.output.extend_from_slice(bytes);
        self.output_ended = bytes.is_empty();
        if self.output_ended && self.output.last().is_some_and(|&last| last != b'\n') {
            self.output.push(b'\n');
        }
    }

    /// No bytes mean the end of the stream.
    pub(super) fn add_errors(&mut self, bytes: &[u8]) {
        self.errors.extend_from_slice(bytes);
        self.errors_ended = bytes.is_empty();
        let excess = self.errors.len().saturating_sub(ERROR_BYTES);
        self.errors.drain(..excess);
        self.errors_seen = self.errors_seen.saturating_sub(excess);
    }

    /// The length of the next line of output, if all of it has come.
    pub(super) fn line_length(&self) -> Result<Option<usize>, Fault> {
        match self.output.iter().position(|&byte| byte == b'\n') {
            Some(length) if length > MAX_LINE => Err(Fault::Flooded),
            length => Ok(length),
        }
    }

    /// Removes the next line, which has that `length`.
    pub(super) fn take(&mut self, length: usize) -> String {
        let line = String::from_utf8_lossy(&self.output[..length]).trim_end().to_owned();
        self.output.drain(..=length);
        line
    }

    pub(super) fn is_flooded(&self) -> bool {
        self.output.len() > MAX_LINE
    }

    pub(super) fn discard_output(&mut self) {
        self.output.clear();
    }

    pub(super) fn take_output_as_errors(&mut self) {
        let output = std::mem::take(&mut self.output);
        if !output.is_empty() {
            let had_ended = self.errors_ended;
            self.add_errors(&output);
            self.errors_ended = had_ended;
        }
    }

    pub(super) fn take_new_errors(&mut self) -> Vec<String> {
        let unseen = &self.errors[self.errors_seen..];
        let whole_lines = unseen.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
        self.errors_seen += whole_lines;
        lines(&unseen[..whole_lines])
    }

    pub(super) fn last_errors(&self) -> Vec<String> {
        let mut lines = lines(self.errors.trim_ascii_end());
        lines.split_off(lines.len().saturating_sub(ERROR_LINES))
    }
}

fn lines(bytes: &[u8]) -> Vec<String> {
    String::from_utf8_lossy(bytes).lines().map(|line| excerpt(&line.replace('\t', "  "))).collect()
}
