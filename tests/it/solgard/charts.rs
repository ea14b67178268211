use theorycrab::internals::chart::{Bar, Cell, Chart, Series};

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
            let svg = chart.svg().unwrap();
            assert!(!svg.contains("NaN") && !svg.contains("inf"), "{svg}");
            assert!(chart.png().unwrap().starts_with(b"\x89PNG"));
        }
    }
}

#[test]
fn a_users_text_stays_text() {
    for chart in every_kind("<a>&\0\u{ffff}\n]]>", &[3.0, 2.0, 1.0]) {
        let svg = chart.svg().unwrap();
        assert!(svg.contains("&lt;a") && !svg.contains("<a>"), "{svg}");
        chart.png().unwrap();
    }
}

#[test]
fn a_long_label_is_cut_short() {
    for chart in every_kind(&"긴é".repeat(5000), &[3.0, 2.0, 1.0]) {
        let svg = chart.svg().unwrap();
        assert!(svg.contains('…') && svg.len() < 40_000);
    }
}

#[test]
fn hangul_and_accents_have_glyphs_of_their_own() {
    // Letters that the font lacked would all be drawn as the same box.
    let drawn = |title: &str| {
        Chart::Bars {
            title: title.into(),
            bars: Vec::new(),
        }
        .png()
        .unwrap()
    };
    let missing = drawn("\u{10ffff}");
    for letter in ["가", "힣", "é", "œ"] {
        assert_ne!(drawn(letter), missing, "{letter}");
    }
    assert_eq!(drawn("\u{10fffd}"), missing);
}
