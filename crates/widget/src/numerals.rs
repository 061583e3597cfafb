//! Numbers and ranges as a reader sees them.

/// A number with a true minus sign.
pub(crate) fn signed(number: impl ToString) -> String {
    number.to_string().replace('-', "−")
}

/// A range as a tag writes it. Beside a minus sign, a dash would be misread.
pub(crate) fn span(from: i64, to: i64) -> String {
    match (from, to) {
        _ if from == to => signed(from),
        (0.., _) => format!("{from}–{to}"),
        _ => format!("{}…{}", signed(from), signed(to)),
    }
}
