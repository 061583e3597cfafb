//! Korean for the errors of the libraries that word theirs in English alone. Where the details
//! exist only in English, they follow a Korean sentence.

use cover::count::CountError;
use cover::table::{DecodeError, TableError};

use crate::sentence::with_commas;

pub fn of_bytes(error: &DecodeError) -> String {
    match error {
        DecodeError::Workbook => {
            "글이 아니라 통합 문서나 압축 파일입니다. 칸을 복사해서 붙여 넣거나 CSV로 저장하세요"
                .into()
        }
        DecodeError::Binary { line } | DecodeError::Malformed { line, .. } => {
            format!("{line}행에 글자로 읽을 수 없는 내용이 있습니다")
        }
        DecodeError::UnknownEncoding => {
            "이런 이름의 인코딩은 없습니다. utf-8, utf-16le, cp949, windows-1252처럼 쓰세요".into()
        }
        _ => "읽을 수 없는 종류의 파일입니다. 수를 복사해서 붙여 넣으세요".into(),
    }
}

pub fn of_table(error: &TableError) -> String {
    match error {
        TableError::Empty => "수로 된 줄이 없어서 표로도 퍼즐로도 읽을 수 없습니다".into(),
        TableError::Cell { cause, .. } => format!("표의 이 칸을 읽을 수 없습니다 ({cause})"),
        TableError::Ambiguous { readings, .. } => {
            format!("이 표는 두 가지로 읽힙니다 ({readings})")
        }
        TableError::Foreign(_) => {
            "읽을 수 없는 종류의 글입니다. 표의 칸을 복사해서 붙여 넣으세요".into()
        }
        _ => format!("표를 읽을 수 없습니다 ({error})"),
    }
}

pub fn of_figure(error: &polytope::Error) -> String {
    use polytope::Error;
    match error {
        Error::UnknownName { name, suggestion: Some(near), .. } => {
            format!("이런 이름의 도형은 없습니다: {name}. 혹시 {near}인가요?")
        }
        Error::UnknownName { name, .. } => {
            format!("이런 이름의 도형은 없습니다: {name}. 600-cell, x3x4o, {{3,3,5}}처럼 써 보세요")
        }
        Error::Syntax { position, .. } => {
            format!("도형 기호의 {position}번째 글자를 읽을 수 없습니다")
        }
        Error::Infinite => "이 기호는 다포체가 아니라 끝없는 쪽매맞춤을 나타냅니다".into(),
        Error::Star => "별 모양 다포체는 만들지 않습니다. 볼록한 도형만 됩니다".into(),
        Error::TooManyDimensions | Error::TooManyElements => "도형의 크기가 한도를 넘습니다".into(),
        _ => format!("이 도형은 만들 수 없습니다 ({error})"),
    }
}

pub fn of_picture(error: &widget::Error) -> String {
    use widget::Error;
    match error {
        Error::TooLarge { nodes, limit, .. } => {
            format!(
                "점이 {}개여서 그림 한 장의 한도인 {}개를 넘습니다",
                with_commas(nodes),
                with_commas(limit)
            )
        }
        Error::Figure(error) => of_figure(error),
        Error::TooFewVertices { vertices, needed, .. } => {
            format!("꼭짓점이 {needed}개 필요한데 도형에는 {vertices}개뿐입니다")
        }
        Error::TooSymmetric => "그림의 대칭이 너무 많아서 나열할 수 없습니다".into(),
        _ => format!("그림을 그릴 수 없습니다 ({error})"),
    }
}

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
