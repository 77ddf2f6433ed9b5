//! Keeps `docs/diagnostics.md` equal to what the crates declare.

const INTRODUCTION: &str = "\
# Diagnostics

Every message has a stable code, shown as in `error[type-mismatch]` and in JSON output.

<!-- Generated: UPDATE_EXPECT=1 cargo test --test diagnostics_page -->

| Code | Default severity | Meaning |
|---|---|---|
";

#[test]
fn the_page_is_up_to_date() {
    let rows = pasjvm::diagnostic_codes().into_iter().map(|code| {
        format!("| `{code}` | {} | {} |\n", code.severity(), code.summary().replace('|', "\\|"))
    });
    let page = INTRODUCTION.to_owned() + &rows.collect::<String>();
    expect_test::expect_file!["../../../docs/diagnostics.md"].assert_eq(&page);
}

#[test]
fn no_two_codes_share_a_name() {
    for pair in pasjvm::diagnostic_codes().windows(2) {
        assert_ne!(pair[0].name(), pair[1].name());
    }
}
