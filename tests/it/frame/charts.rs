use resvg::tiny_skia::Pixmap;
use theorycrab::internals::bot::chart::{Bar, Cell, Chart, Series};
use theorycrab::internals::bot::i18n::Lang;

fn every_kind(label: &str, values: &[f64]) -> [Chart; 6] {
    let title = || label.to_owned();
    let labels = || vec![title(); values.len()];
    let bars = || {
        values
            .iter()
            .map(|&value| Bar::new(label, value, label))
            .collect()
    };
    let series = || {
        vec![
            Series {
                name: title(),
                values: values.to_vec(),
            },
            Series {
                name: title(),
                values: Vec::new(),
            },
        ]
    };
    let cells = values
        .iter()
        .map(|&value| {
            vec![Cell {
                value,
                text: title(),
            }]
        })
        .collect();
    [
        Chart::Bars {
            title: title(),
            bars: bars(),
        },
        Chart::Columns {
            title: title(),
            bars: bars(),
        },
        Chart::Lines {
            title: title(),
            labels: labels(),
            series: series(),
        },
        Chart::Radar {
            title: title(),
            axes: labels(),
            max: values.first().copied().unwrap_or(0.0),
            series: series(),
        },
        Chart::Heat {
            even: None,
            title: title(),
            columns: labels(),
            rows: labels(),
            cells,
        },
        Chart::Table {
            title: title(),
            header: labels(),
            rows: vec![labels(), Vec::new()],
        },
    ]
}

#[test]
fn any_values_can_be_drawn() {
    let many: Vec<f64> = (0..2000).map(f64::from).collect();
    let cases: [&[f64]; 7] = [
        &[],
        &[0.0],
        &[f64::NAN; 3],
        &[7.0; 3],
        &[1e-300, 0.0, -1e-40],
        &[f64::MAX, f64::MIN, f64::INFINITY],
        &many,
    ];
    for values in cases {
        for chart in every_kind("", values) {
            assert!(pixels(chart).height() < 10_000);
        }
    }
}

fn pixels(chart: Chart) -> Pixmap {
    Pixmap::decode_png(&chart.draw(Lang::EN).unwrap().png).unwrap()
}

fn members(names: &[&str]) -> Chart {
    Chart::Table {
        title: String::new(),
        header: vec![String::new()],
        rows: names.iter().map(|&name| vec![name.to_owned()]).collect(),
    }
}

#[test]
fn a_users_text_stays_text() {
    for chart in every_kind("<a>&\0\u{ffff}\n]]>", &[3.0, 2.0, 1.0]) {
        assert!(chart.draw(Lang::EN).unwrap().numbered.is_empty());
    }
    assert!(pixels(members(&["a<g/>"])) != pixels(members(&["a"])));
}

#[test]
fn a_direction_override_is_not_obeyed() {
    assert!(pixels(members(&["\u{202e}evil"])) == pixels(members(&["evil"])));
}

#[test]
fn the_end_of_a_long_label_is_drawn_too() {
    let label = |end: &str| format!("The longest name that any member ever had {end}");
    let [one, other] = ["A", "B"].map(|end| every_kind(&label(end), &[3.0, 2.0, 1.0]));
    for (mut one, mut other) in one.into_iter().zip(other) {
        for chart in [&mut one, &mut other] {
            let (Chart::Bars { title, .. }
            | Chart::Columns { title, .. }
            | Chart::Lines { title, .. }
            | Chart::Radar { title, .. }
            | Chart::Heat { title, .. }
            | Chart::Table { title, .. }) = chart;
            title.clear();
        }
        assert!(pixels(one) != pixels(other));
    }
}

#[test]
fn a_name_that_no_font_has_is_numbered() {
    let names = ["가힣éœ", "Yak\u{10fffd}", "\u{10fffc}", "Yak\u{10fffd}"];
    let drawing = members(&names).draw(Lang::EN).unwrap();
    assert_eq!(drawing.numbered, ["[1] Yak\u{10fffd}", "[2] \u{10fffc}"]);
    assert!(pixels(members(&names)) == pixels(members(&["가힣éœ", "[1]", "[2]", "[1]"])));
}

#[test]
#[ignore = "needs the Noto fonts that docs/hosting.md lists"]
fn the_systems_fonts_draw_other_scripts() {
    let names = [
        "冰霜之王",
        "ملك الجليد",
        "ราชาน้ำแข็ง",
        "🔥Yak🐺",
        "שלום Yak 王",
    ];
    assert!(members(&names).draw(Lang::EN).unwrap().numbered.is_empty());
    // Boxes would all look the same.
    for [one, other] in [["冰", "霜"], ["م", "ل"], ["ร", "ช"], ["🔥", "🐺"]] {
        assert!(
            pixels(members(&[one])) != pixels(members(&[other])),
            "{one}"
        );
    }
}
