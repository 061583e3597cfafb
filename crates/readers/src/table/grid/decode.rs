//! Bytes to text, in the encodings that editors and spreadsheets save.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use messages::{Message, message};

/// Why some bytes are not text.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum DecodeError {
    /// A spreadsheet's own format, for [`read_workbook`](crate::table::read_workbook).
    Workbook,
    /// A PDF file or a picture.
    Foreign(Message),
    /// Control bytes that no text holds.
    Binary {
        /// The first line that holds one, from 1.
        line: usize,
    },
    /// The file begins in one encoding and then breaks it.
    Malformed {
        /// The line, from 1.
        line: usize,
        /// The encoding that was named, or that the file's first bytes show.
        encoding: &'static str,
    },
    /// No encoding has the name that was given.
    UnknownEncoding,
}

impl DecodeError {
    /// What is wrong, in each language.
    pub fn message(&self) -> Message {
        match self {
            Self::Workbook => message!(table.not_text),
            Self::Foreign(form) => message!(table.foreign_file, form),
            Self::Binary { line } => message!(table.binary, line),
            Self::Malformed { line, encoding } => message!(table.malformed, line, encoding),
            Self::UnknownEncoding => message!(table.unknown_encoding),
        }
    }
}

/// A file's text.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decoded<'a> {
    /// The text.
    pub text: Cow<'a, str>,
    /// The legacy encoding that it was taken to be in. A few words may not show it: tell the user.
    pub guessed: Option<&'static str>,
}

/// How much of a file shows its encoding.
const SAMPLE: usize = 4096;
const LONG_WORD: usize = 64;

/// Decodes a text file of any kind: UTF-8, UTF-16 with its mark, or a legacy encoding such as Korean Excel's
/// CP949, which is told as a web browser tells it.
///
/// ```
/// assert_eq!(cover::table::decode(b"\xef\xbb\xbf1 5 9")?, "1 5 9");
/// # Ok::<(), cover::table::DecodeError>(())
/// ```
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, DecodeError> {
    decode_as(bytes, None).map(|decoded| decoded.text)
}

/// Like [`decode`], but in the `encoding` that is named, unless a byte-order mark names another.
///
/// ```
/// assert_eq!(cover::table::decode_as(b"\xc7\xd5 175", Some("cp949"))?.text, "합 175");
/// # Ok::<(), cover::table::DecodeError>(())
/// ```
pub fn decode_as<'a>(bytes: &'a [u8], encoding: Option<&str>) -> Result<Decoded<'a>, DecodeError> {
    match bytes {
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => return Err(DecodeError::Workbook),
        [b'%', b'P', b'D', b'F', ..] => return Err(DecodeError::Foreign(message!(table.pdf))),
        [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] => {
            return Err(DecodeError::Foreign(message!(table.picture)));
        }
        _ => {}
    }
    let named =
        encoding.map(|name| by_name(name).ok_or(DecodeError::UnknownEncoding)).transpose()?;
    let (text, encoding, is_malformed) = named.unwrap_or_else(|| detect(bytes)).decode(bytes);
    let is_guess = named.is_none() && ![UTF_8, UTF_16LE, UTF_16BE].contains(&encoding);

    let line_of = |c: char| text.find(c).map(|at| text[..at].matches('\n').count() + 1);
    match (line_of('\0'), is_malformed.then(|| line_of('\u{fffd}')).flatten()) {
        (Some(line), _) => Err(DecodeError::Binary { line }),
        (_, Some(line)) => Err(DecodeError::Malformed { line, encoding: encoding.name() }),
        _ => Ok(Decoded { text, guessed: is_guess.then(|| encoding.name()) }),
    }
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    // The sample starts with the word that holds the first byte beyond ASCII.
    let rest = &bytes[Encoding::ascii_valid_up_to(bytes).saturating_sub(LONG_WORD)..];
    let sample = &rest[..rest.len().min(SAMPLE)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == rest.len());
    detector.guess(None, Utf8Detection::Allow)
}

/// By a name that browsers know, or as Windows and Python spell it: `cp949`, `utf-16-le`.
fn by_name(name: &str) -> Option<&'static Encoding> {
    let name = name.to_lowercase();
    let spellings =
        [name.replace("cp", "windows-"), name.replace("-le", "le").replace("-be", "be")];
    spellings.iter().chain([&name]).find_map(|it| Encoding::for_label_no_replacement(it.as_bytes()))
}

#[cfg(test)]
mod tests {
    use encoding_rs::{EUC_KR, WINDOWS_1252};

    use super::*;

    fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(to_bytes).collect()
    }

    const TEXT: &str = "이름,중심,주변,합계\n一,175\n";

    #[test]
    fn unicode_is_no_guess() {
        let marked = format!("\u{feff}{TEXT}");
        let wide = [utf16(&marked, u16::to_le_bytes), utf16(&marked, u16::to_be_bytes)];
        for bytes in wide.into_iter().chain([TEXT.into(), marked.into_bytes()]) {
            assert_eq!(decode_as(&bytes, None), Ok(Decoded { text: TEXT.into(), guessed: None }));
        }
    }

    #[test]
    fn a_legacy_encoding_is_named() {
        for (text, encoding) in [(TEXT, EUC_KR), ("Größe;Äpfel\n", WINDOWS_1252)] {
            let expected = Decoded { text: text.into(), guessed: Some(encoding.name()) };
            assert_eq!(decode_as(&encoding.encode(text).0, None), Ok(expected));
        }
    }

    #[test]
    fn a_named_encoding_is_taken() {
        let unmarked = utf16("합 175", u16::to_le_bytes);
        for (bytes, name) in [(&b"\xc7\xd5 175"[..], "CP949"), (&unmarked, "utf-16-le")] {
            let expected = Decoded { text: "합 175".into(), guessed: None };
            assert_eq!(decode_as(bytes, Some(name)), Ok(expected));
        }
        assert_eq!(decode(&unmarked), Err(DecodeError::Binary { line: 1 }));
        assert_eq!(decode_as(b"1", Some("klingon")), Err(DecodeError::UnknownEncoding));
    }

    #[test]
    fn what_is_not_text_is_refused_with_its_line() {
        assert_eq!(decode(b"PK\x03\x04...."), Err(DecodeError::Workbook));
        assert_eq!(decode(b"%PDF-1.7"), Err(DecodeError::Foreign(message!(table.pdf))));
        assert_eq!(decode(b"1 2 3 4 5 6\n7 8 9\0 10 11 12"), Err(DecodeError::Binary { line: 2 }));
        let broken = DecodeError::Malformed { line: 3, encoding: "UTF-8" };
        assert_eq!(decode(b"\xef\xbb\xbf1\n2\n\xff"), Err(broken));
    }
}
