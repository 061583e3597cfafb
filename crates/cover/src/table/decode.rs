//! Bytes to text, in the encodings that editors and spreadsheets save.

use std::borrow::Cow;

use encoding_rs::{DecoderResult, EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Why some bytes are not text.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DecodeError {
    /// A workbook in a spreadsheet's own format.
    #[error("this is a workbook or an archive, not text; save the sheet as CSV")]
    Workbook,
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

/// Decodes UTF-8 or UTF-16, with or without a byte-order mark, or Korean Excel's CP949.
///
/// Bytes that are none of these are read as Windows-1252, which Western spreadsheets save. That
/// can garble a name, but never a number.
///
/// ```
/// assert_eq!(cover::table::decode(b"\xc7\xd5 175")?, "합 175");
/// # Ok::<(), cover::table::DecodeError>(())
/// ```
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, DecodeError> {
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return Err(DecodeError::Workbook);
    }
    let text = match Encoding::for_bom(bytes).or_else(|| Some((unmarked_utf16(bytes)?, 0))) {
        Some((encoding, mark)) => strictly(encoding, &bytes[mark..]).ok_or_else(|| {
            let line = line_of_first_error(encoding, &bytes[mark..]);
            DecodeError::Malformed { line, encoding: encoding.name() }
        })?,
        None => strictly(UTF_8, bytes)
            .or_else(|| strictly(EUC_KR, bytes))
            .unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0),
    };
    match text.find('\0') {
        Some(at) => Err(DecodeError::Binary { line: last_line(&text[..at]) }),
        None => Ok(text),
    }
}

fn strictly<'a>(encoding: &'static Encoding, bytes: &'a [u8]) -> Option<Cow<'a, str>> {
    encoding.decode_without_bom_handling_and_without_replacement(bytes)
}

/// In UTF-16 every digit and line end has a zero byte, always on the same side.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let sample = &bytes[..bytes.len().min(4096)];
    let zeros = |side| sample.iter().skip(side).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    let common = even.max(odd) > sample.len() / 16;
    (common && even != odd).then_some(if odd > even { UTF_16LE } else { UTF_16BE })
}

fn line_of_first_error(encoding: &'static Encoding, mut bytes: &[u8]) -> usize {
    let mut decoder = encoding.new_decoder_without_bom_handling();
    let mut piece = String::with_capacity(4096);
    let mut line = 1;
    loop {
        piece.clear();
        let (result, read) = decoder.decode_to_string_without_replacement(bytes, &mut piece, true);
        line += last_line(&piece) - 1;
        bytes = &bytes[read..];
        if result != DecoderResult::OutputFull {
            return line;
        }
    }
}

fn last_line(text: &str) -> usize {
    text.matches('\n').count() + 1
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "중심,합\n一,175\n";

    fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(to_bytes).collect()
    }

    #[test]
    fn every_encoding_gives_the_same_text() {
        let marked = format!("\u{feff}{TEXT}");
        let files = [
            TEXT.as_bytes().to_vec(),
            marked.as_bytes().to_vec(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            utf16(TEXT, u16::to_le_bytes),
            utf16(TEXT, u16::to_be_bytes),
            EUC_KR.encode(TEXT).0.into_owned(),
        ];
        for bytes in files {
            assert_eq!(decode(&bytes).as_deref(), Ok(TEXT), "{bytes:x?}");
        }
        assert_eq!(decode(b"caf\xe9 1\xa02").as_deref(), Ok("café 1\u{a0}2"));
    }

    #[test]
    fn what_is_not_text_is_refused_with_its_line() {
        assert_eq!(decode(b"PK\x03\x04...."), Err(DecodeError::Workbook));
        assert_eq!(decode(b"1 2 3 4 5 6\n7 8 9\0 10 11 12"), Err(DecodeError::Binary { line: 2 }));
        let broken = DecodeError::Malformed { line: 3, encoding: "UTF-8" };
        assert_eq!(decode(b"\xef\xbb\xbf1\n2\n\xff"), Err(broken));
    }
}
