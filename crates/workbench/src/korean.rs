//! Korean for the errors of the libraries that word theirs in English alone. Where the details
//! exist only in English, they follow a Korean sentence.

use cover::count::CountError;

use crate::spelling::with_commas;

pub fn of_count(error: &CountError) -> String {
    match error {
        CountError::OutOfReach => "정확히 세기에는 너무 큽니다".into(),
        CountError::PastLimit { limit, .. } => {
            format!("퍼즐이 이 계산의 한도({})를 넘습니다", with_commas(limit))
        }
        CountError::NoCommonSum => {
            "묶음마다 합이 다르거나 묶음이 없어서, 찾을 공통의 합이 없습니다".into()
        }
        _ => format!("셀 수 없습니다 ({error})"),
    }
}
