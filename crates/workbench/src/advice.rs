//! What to try next. It is data, so that each front end can name its own flag or button.

use cover::Language;
use cover::table::Choice;

use crate::sentence::{Sentence, sentence};

/// A next step that may help. None is given that would be refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Advice {
    /// Allow more time.
    LongerTime,
    /// Allow a count more memory.
    MoreMemory,
    /// Estimate the count.
    Estimate,
    /// Count in one piece, without shards or a checkpoint.
    CountWhole,
    /// Go on from the checkpoint.
    Resume,
    /// Leave the choice of engine to the solver.
    AnyEngine,
    /// Repair the puzzle, which looks like a copy with a slip in it.
    Repair,
    /// Ask for this common sum.
    Sum(i64),
    /// Generate at another difficulty.
    OtherDifficulty,
    /// Look the name up in the catalogue.
    List,
    /// Say how the table is to be read.
    Settle(Choice),
    /// Name the file's encoding.
    Encoding,
}

impl Advice {
    /// The advice as a sentence that names no flag.
    pub fn worded(self, language: Language) -> String {
        let sentence = match self {
            Self::LongerTime => {
                sentence!("A longer time limit may settle it.", "시간을 더 주면 풀릴 수 있습니다.")
            }
            Self::MoreMemory => {
                sentence!("More memory may settle it.", "메모리를 더 주면 끝날 수 있습니다.")
            }
            Self::Estimate => {
                sentence!(
                    "An estimate gives an approximate count.",
                    "어림셈으로 대략의 개수를 알 수 있습니다."
                )
            }
            Self::CountWhole => {
                sentence!("Count it in one piece.", "나누지 말고 한 번에 세어 보세요.")
            }
            Self::Resume => sentence!(
                "The count can go on from its checkpoint.",
                "저장한 곳부터 이어서 셀 수 있습니다."
            ),
            Self::AnyEngine => {
                sentence!("The auto engine takes any puzzle.", "auto 엔진은 모든 퍼즐을 받습니다.")
            }
            Self::Repair => sentence!(
                "If a number was miscopied, a repair finds the fewest changes.",
                "잘못 옮겨 적은 수가 있다면 고치기가 가장 적게 바꾸는 방법을 찾습니다.",
            ),
            Self::Sum(sum) => sentence!("It works with sum {sum}.", "합이 {sum}이면 됩니다."),
            Self::OtherDifficulty => sentence!(
                "Try another difficulty, or a larger diagram.",
                "다른 난이도나 더 큰 그림으로 해 보세요.",
            ),
            Self::List => {
                sentence!("The catalogue lists every name.", "모든 이름은 목록에 있습니다.")
            }
            Self::Encoding => sentence!(
                "If its letters come out wrong, save it as UTF-8 or name its encoding.",
                "글자가 깨진다면 UTF-8로 저장하거나 인코딩을 정해 주세요.",
            ),
            Self::Settle(choice) => {
                let setting = setting(choice);
                sentence!(
                    "The setting `{setting}` decides it.",
                    "`{setting}` 설정으로 정할 수 있습니다."
                )
            }
        };
        sentence.worded(language).to_owned()
    }
}

/// The field of [`Reading`](crate::Reading) that makes a choice.
fn setting(choice: Choice) -> &'static str {
    match choice {
        Choice::Shared => "shared",
        Choice::Numbers => "numbers",
        Choice::Sum => "sum",
        Choice::SumColumn => "sum_column",
        Choice::RowNames => "row_names",
        Choice::Sheet => "sheet",
        _ => "shape",
    }
}

/// Something that the user should be told beside the answer, such as what was assumed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Note {
    /// What there is to tell.
    pub text: Sentence,
    /// What would decide otherwise.
    pub advice: Option<Advice>,
}

impl From<Sentence> for Note {
    fn from(text: Sentence) -> Self {
        Self { text, advice: None }
    }
}
