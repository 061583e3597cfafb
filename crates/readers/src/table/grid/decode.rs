//! Bytes to text, in the encodings that editors and spreadsheets save.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

/// Why some bytes are not text.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DecodeError {
    /// A spreadsheet's own format, for [`read_workbook`](crate::table::read_workbook).
    #[error("this is a workbook or an archive, not text")]
    Workbook,
    /// A PDF file or a picture.
    #[error("this is {0}, which is not read; type or paste its numbers as plain text")]
    Foreign(&'static str),
    /// Control bytes that no text holds.
    #[error("line {line}: this is not text in UTF-8, UTF-16 or CP949")]
    Binary {
        /// The first line that holds one, from 1.
        line: usize,
    },
    /// The file begins in one encoding and then breaks it.
    #[error("line {line}: these bytes are not valid {encoding}")]
    Malformed {
        /// The line, from 1.
        line: usize,
        /// The encoding that the file's first bytes announce.
        encoding: &'static str,
    },
}

/// How much of a file shows its encoding.
const SAMPLE: usize = 4096;
const LONG_WORD: usize = 64;

/// Decodes a text file of any kind: UTF-8, UTF-16, or a legacy encoding such as Korean Excel's
/// CP949, which is told as a web browser tells it.
///
/// ```
/// assert_eq!(cover::table::decode(b"\xc7\xd5 175")?, "합 175");
/// # Ok::<(), cover::table::DecodeError>(())
/// ```
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, DecodeError> {
    match bytes {
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => return Err(DecodeError::Workbook),
        [b'%', b'P', b'D', b'F', ..] => return Err(DecodeError::Foreign("a PDF file")),
        [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] => {
            return Err(DecodeError::Foreign("a picture"));
        }
        _ => {}
    }
    // The sample starts with the word that holds the first byte beyond ASCII.
    let rest = &bytes[Encoding::ascii_valid_up_to(bytes).saturating_sub(LONG_WORD)..];
    let sample = &rest[..rest.len().min(SAMPLE)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == rest.len());
    let guess = detector.guess(Some(region(sample)), Utf8Detection::Allow);
    let (text, encoding, is_malformed) = unmarked_utf16(bytes).unwrap_or(guess).decode(bytes);

    let line_of = |c: char| text.find(c).map(|at| text[..at].matches('\n').count() + 1);
    match (line_of('\0'), is_malformed.then(|| line_of('\u{fffd}')).flatten()) {
        (Some(line), _) => Err(DecodeError::Binary { line }),
        (_, Some(line)) => Err(DecodeError::Malformed { line, encoding: encoding.name() }),
        _ => Ok(text),
    }
}

/// The detector needs a sentence, and a table may have one name, or only hanja numerals. So it is
/// told where the file comes from: Korea if its high bytes come in pairs, and else the West.
fn region(sample: &[u8]) -> &'static [u8] {
    let runs = sample.split_inclusive(u8::is_ascii).filter(|run| run.len() > 1);
    // `Größe` has a pair too, but inside a word.
    let is_paired =
        |run: &&[u8]| run.len() > 3 || matches!(run, [_, _, next] if !next.is_ascii_lowercase());
    if runs.clone().filter(is_paired).count() * 2 >= runs.count() { b"kr" } else { b"fr" }
}

/// The detector leaves out UTF-16 without a byte-order mark, as browsers do, but programs write
/// it. Every digit and line end then has a zero byte, always on the same side.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let sample = &bytes[..bytes.len().min(SAMPLE)];
    let zeros = |side| sample.iter().skip(side).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    let common = even.max(odd) > sample.len() / 16;
    (common && even != odd).then_some(if odd > even { UTF_16LE } else { UTF_16BE })
}

#[cfg(test)]
mod tests {
    use encoding_rs::{EUC_KR, WINDOWS_1252};

    use super::*;

    fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(to_bytes).collect()
    }

    #[test]
    fn unicode_reads_with_or_without_its_mark() {
        let text = "중심,합\n一,175\n";
        for saved in [text.to_owned(), format!("\u{feff}{text}")] {
            for bytes in [utf16(&saved, u16::to_le_bytes), utf16(&saved, u16::to_be_bytes)] {
                assert_eq!(decode(&bytes).as_deref(), Ok(text), "{bytes:x?}");
            }
            assert_eq!(decode(saved.as_bytes()).as_deref(), Ok(text));
        }
    }

    #[test]
    fn a_word_or_two_show_a_legacy_encoding() {
        let korean = [
            "합 175",
            "중심,합\n",
            "一、五、九\n二、六、七\n",
            "① ⑤ ⑨\n",
            "상,1\n하,2\n",
            "中心,和\n",
            "똠방,1\n햏자,2\n",
        ];
        let western =
            ["café 1\u{a0}2", "Name;A\nÄpfel;1\n", "Größe;1\n", "Übung 3\n", "3 × 3\n", "Ñu,1\n"];
        let files = korean.map(|text| (text, EUC_KR)).into_iter();
        let wrong: Vec<_> = (files.chain(western.map(|text| (text, WINDOWS_1252))))
            .map(|(text, encoding)| (text, decode(&encoding.encode(text).0).map(Cow::into_owned)))
            .filter(|(text, found)| found.as_deref() != Ok(text))
            .collect();
        assert_eq!(wrong, []);
    }

    #[test]
    fn what_is_not_text_is_refused_with_its_line() {
        assert_eq!(decode(b"PK\x03\x04...."), Err(DecodeError::Workbook));
        assert_eq!(decode(b"%PDF-1.7"), Err(DecodeError::Foreign("a PDF file")));
        assert_eq!(decode(b"1 2 3 4 5 6\n7 8 9\0 10 11 12"), Err(DecodeError::Binary { line: 2 }));
        let broken = DecodeError::Malformed { line: 3, encoding: "UTF-8" };
        assert_eq!(decode(b"\xef\xbb\xbf1\n2\n\xff"), Err(broken));
    }
}
