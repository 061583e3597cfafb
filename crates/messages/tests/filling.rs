//! Placeholders, forms and translations.

use messages::Language::Korean;
use messages::{Message, area, message};

#[test]
fn forms_suit_their_values() {
    let faults = [1, 2].map(|count| message!(viewer.faults, count).to_string());
    assert_eq!(faults, ["1 fault", "2 faults"]);
    for (value, subject) in [("3", "3이"), ("12", "12가"), ("칸", "칸이"), ("수(2)", "수(2)가")]
    {
        assert_eq!(message!(viewer.missing, value).worded(Korean), format!("{subject} 빠졌습니다"));
    }
    for (modulus, means) in [(3, "3으로"), (7, "7로"), (2, "2로")] {
        assert!(message!(viewer.remainders, modulus).worded(Korean).starts_with(means));
    }
}

#[test]
fn a_value_is_never_read_as_a_placeholder() {
    let counted = message!(picture.family_count, family = "{count}", count = 2);
    assert_eq!(counted.to_string(), "{count} × 2");
}

#[test]
fn a_message_within_another_follows_its_language() {
    let pool = message!(viewer.span, low = 1, high = 9);
    assert_eq!(message!(picture.numbers, pool).worded(Korean), "수 1~9");
}

#[test]
fn a_translation_keeps_the_english_and_the_words_of_the_user() {
    let english = "line 3: expected an index, found \"face\"";
    let message = area!(figure).translate(english);
    assert_eq!(message.to_string(), english);
    assert_eq!(message.worded(Korean), "3행: 번호가 와야 할 자리에 있는 것: \"face\"");
    assert_eq!(area!(families).translate("rows of mine"), Message::verbatim("rows of mine"));
}
