use theorycrab::internals::util::numbers::{NumberError, decimal, exactly, whole, words};

#[test]
fn thousands_are_grouped_in_any_countrys_way() {
    for typed in [
        "12345",
        "12,345",
        "12.345",
        "12 345",
        "12\u{202f}345",
        "12'345",
        " +12345 ",
        "１２，３４５",
        "12345.00",
        "12,345.0",
    ] {
        assert_eq!(whole(typed), Ok(12_345), "{typed}");
    }
}

#[test]
fn what_is_not_a_whole_number_is_told_apart() {
    assert_eq!(whole("−3"), Err(NumberError::Negative));
    assert_eq!(whole("99999999999999999999"), Err(NumberError::TooLarge));
    for typed in ["0.29", "12,34", "0.125", "1234.567", "1,234.567"] {
        assert_eq!(whole(typed), Err(NumberError::Fraction), "{typed}");
    }
    for typed in ["", "1e5", "NaN", "12 34", "1,23,456", "12k"] {
        assert_eq!(whole(typed), Err(NumberError::NotANumber(typed.into())));
    }
}

#[test]
fn a_decimal_takes_a_point_or_a_comma_unless_that_is_ambiguous() {
    for typed in ["1234.5", "1234,5", "1,234.5", "1.234,5", "1 234,5"] {
        assert_eq!(decimal(typed), Ok(1234.5), "{typed}");
    }
    assert_eq!(decimal("0,125"), Ok(0.125));
    assert_eq!(decimal("1,234"), Err(NumberError::Ambiguous));
}

#[test]
fn the_count_decides_whether_a_mark_groups_or_parts() {
    assert_eq!(exactly("1 200/300/4"), Ok([1200, 300, 4]));
    assert_eq!(exactly("1 200 300 4"), Ok([1, 200, 300, 4]));
    assert_eq!(exactly("1,200,300,4"), Ok([1, 200, 300, 4]));
    assert_eq!(exactly("1,200, 29 %, 4%"), Ok([1200, 29, 4]));
    assert_eq!(exactly::<3>("1,200 300 4"), Err(NumberError::Ambiguous));
    assert_eq!(exactly::<4>("1,200/300/4"), Err(NumberError::Count(3)));
}

#[test]
fn a_list_keeps_grouped_numbers_whole() {
    assert_eq!(
        words("Bob2 31 519 50 131,40000; 3,100").collect::<Vec<_>>(),
        ["Bob2", "31 519", "50 131", "40000", "3,100"]
    );
}
