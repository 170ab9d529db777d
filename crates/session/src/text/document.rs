//! A user's whole file as text, within a fixed limit.

use std::io::{self, Read};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The longest file that is read, in bytes.
pub const MAX_FILE: u64 = 1 << 20;

/// All the text of `source`. What is not text, or passes [`MAX_FILE`], is refused at once with an
/// error of kind [`io::ErrorKind::InvalidData`].
pub fn read_all(source: impl Read) -> io::Result<String> {
    let refuse = |cause| Err(io::Error::new(io::ErrorKind::InvalidData, cause));
    let mut bytes = Vec::new();
    source.take(MAX_FILE + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_FILE {
        return refuse("this is too large to read: the limit is 1 MiB");
    }
    let text = decode(&bytes);
    if text.contains('\0') {
        return refuse("this is not text; save it as plain text or CSV");
    }
    Ok(text)
}

/// UTF-8, UTF-16 or else Windows-1252 as text, with no byte-order mark and each line end as `\n`.
#[must_use]
pub fn decode(bytes: &[u8]) -> String {
    let (text, _, _) = likely_encoding(bytes).decode(bytes);
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// What to go by where there is no byte-order mark. Files saved so have opened in a release, and
/// must go on opening.
fn likely_encoding(bytes: &[u8]) -> &'static Encoding {
    // UTF-16 of mostly Latin text has a zero in every other byte.
    let (pairs, _) = bytes.as_chunks::<2>();
    let is_mostly_zero =
        |half: usize| 2 * pairs.iter().filter(|pair| pair[half] == 0).count() > pairs.len();
    if is_mostly_zero(1) {
        UTF_16LE
    } else if is_mostly_zero(0) {
        UTF_16BE
    } else if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        WINDOWS_1252
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_and_line_end_reads_alike() {
        let text = "Frégate 1 2 H\nRaft 3 4 V\n";
        let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
            text.encode_utf16().flat_map(bytes).collect()
        };
        for end in ["\n", "\r\n", "\r"] {
            let plain = text.replace('\n', end);
            let marked = format!("\u{feff}{plain}");
            assert_eq!(decode(&WINDOWS_1252.encode(&plain).0), text);
            for written in [plain, marked] {
                assert_eq!(decode(written.as_bytes()), text);
                assert_eq!(decode(&utf16(&written, u16::to_le_bytes)), text);
                assert_eq!(decode(&utf16(&written, u16::to_be_bytes)), text);
            }
        }
    }

    #[test]
    fn a_file_may_reach_the_limit_but_not_pass_it() {
        assert!(read_all(io::repeat(b'a').take(MAX_FILE)).is_ok());
        assert!(read_all(io::repeat(b'a')).unwrap_err().to_string().contains("1 MiB"));
    }
}
