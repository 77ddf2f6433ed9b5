use expect_test::{Expect, expect};

use crate::fixture::Fixture;

/// Renames what is at the cursor to `Fresh`. Exactly the names that are spelled `Old` must change,
/// so namesakes that must stay are spelled `old`.
#[track_caller]
fn check(text: &str) {
    let mut fixture = Fixture::new(text);
    assert_eq!(fixture.errors(), [""; 0]);
    let edits = pasjvm_ide::rename(&fixture.db, fixture.file, fixture.offset, "Fresh").unwrap();
    assert_eq!(fixture.apply(edits), text.replace('‸', "").replace("Old", "Fresh"));
}

fn check_refused(text: &str, name: &str, expected: Expect) {
    let fixture = Fixture::new(text);
    let refusal = pasjvm_ide::rename(&fixture.db, fixture.file, fixture.offset, name).unwrap_err();
    expected.assert_eq(&refusal.to_string());
}

#[test]
fn follows_overrides_interfaces_and_both_headers() {
    check(
        "uses U; type TC = class(TB, I) procedure Old; override; property P: Byte read F; end;
         procedure TC.Old; begin inherited; inherited Old end;
         var V: I; X: TX; begin V.‸Old; X.old end.
         //- u.pas
         unit U; interface type
           I = interface procedure Old; end;
           TA = class(TInterfacedObject) F: Byte; procedure Old; virtual; abstract; end;
           TB = class(TA) procedure Old; override; end;
           TX = class procedure old; virtual; abstract; end;
         implementation procedure TB.Old; begin end; end.",
    );
}

#[test]
fn renames_types_everywhere() {
    check(
        "type P = ^Old; ‸Old = record N: P end; var V: array[0..SizeOf(Old)] of Old;
         begin V[0] := Default(Old) end.",
    );
    check(
        "type Old = class; M = class of Old; Old = class type I = class procedure P; end; end;
         generic G<T: Old> = class end; H = class helper for Old end;
         procedure ‸Old.I.P; begin end; begin try except on Old do end end.",
    );
}

#[test]
fn renames_parameters_locals_and_labels() {
    check(
        "procedure P(Old: Byte); forward; procedure P(Old: Byte); begin Inc(‸Old) end; var old: Byte; begin old := 1 end.",
    );
    check(
        "procedure P; var ‸Old: Byte; A: Char absolute Old; procedure Q; begin Old := 1 end; begin end; begin end.",
    );
    check("{$goto on} label Old; begin ‸Old: goto Old end.");
    check("var old: Byte; begin try except on ‸Old: TObject do Old.Free end; old := 1 end.");
    check("function ‸Old: Byte; begin Old := Old() end; begin Old end.");
}

#[test]
fn renames_members_in_properties_initialisers_and_with() {
    check("type R = record ‸Old: Byte end; const C: R = (Old: 1); begin with C do Halt(Old) end.");
    check(
        "type A = class F: Byte; property ‸Old: Byte read F; end; B = class(A) property Old; end;
         var V: B; begin Halt(V.Old) end.",
    );
    check(
        "type A = class function ‸Old: Byte; virtual; abstract; property P: Byte read Old; end; begin end.",
    );
    check(
        "type I = interface procedure Old; end;
         C = class(TInterfacedObject, I) procedure I.‸Old = Own; procedure Own; virtual; abstract; end;
         begin end.",
    );
}

#[test]
fn renames_within_generics() {
    check(
        "{$mode delphi} type B<‸Old> = class procedure P(V: Old); end; procedure B<Old>.P(V: Old); var W: Old; begin W := V end; begin end.",
    );
    check(
        "type generic B<T> = class Old: T; end; var V: specialize B<Byte>; W: specialize B<Char>; begin V.‸Old := 1; W.Old := 'a' end.",
    );
    check(
        "generic function ‸Old<T>(V: T): T; begin Old := V end; begin specialize Old<Byte>(1) end.",
    );
}

#[test]
fn follows_an_include_file_into_each_unit() {
    check(
        "program P; {$I c.inc} begin Halt(‸Old) end.
         //- u.pas
         unit U; interface implementation {$I c.inc} begin Halt(Old) end.
         //- c.inc
         const Old = 1;",
    );
}

#[test]
fn refuses_a_clash() {
    check_refused(
        "var ‸A, B: Byte; begin end.",
        "b",
        expect!["cannot rename `A` to `b`: at main.pas:1, `B` is already declared"],
    );
    check_refused("var ‸A: Byte; begin end.", "begin", expect!["`begin` is a reserved word"]);
    check_refused("var ‸A: Byte; begin end.", "a b", expect!["`a b` is not an identifier"]);
}

#[test]
fn refuses_a_capture() {
    let nested = "var ‸A: Byte; procedure P; var B: Byte; begin B := A end; begin end.";
    check_refused(
        nested,
        "B",
        expect!["cannot rename `A` to `B`: the `A` at main.pas:1 would mean something else"],
    );
    check_refused(
        "var A: Byte; procedure P; var ‸B: Byte; begin B := A end; begin end.",
        "A",
        expect!["cannot rename `B` to `A`: the `A` at main.pas:1 would mean something else"],
    );
    check_refused(
        "var R: record ‸A: Byte end; B: Byte; begin with R do B := 1 end.",
        "B",
        expect!["cannot rename `A` to `B`: the `B` at main.pas:1 would mean something else"],
    );
    check_refused(
        "uses U, V; begin Halt(B) end.
         //- u.pas
         unit U; interface const B = 1; implementation end.
         //- v.pas
         unit V; interface const ‸A = 2; implementation end.",
        "B",
        expect!["cannot rename `A` to `B`: the `B` at main.pas:1 would mean something else"],
    );
}

#[test]
fn refuses_to_cut_a_link_that_no_name_spells() {
    check_refused(
        "type A = class procedure ‸M; end; B = class(A) procedure M; end;
         procedure A.M; begin end; procedure B.M; begin inherited end; begin end.",
        "N",
        expect![
            "cannot rename `M` to `N`: the `inherited` at main.pas:2 would mean something else"
        ],
    );
    check_refused(
        "type R = record ‸F: Byte end; generic function G<T>(V: T): Byte; begin Result := V.F end; begin end.",
        "N",
        expect!["the `F` at main.pas:1 cannot be resolved, and may be the same"],
    );
    check_refused(
        "{$macro on} {$define M := A} var ‸A: Byte; begin M := 1 end.",
        "N",
        expect!["the `A` at main.pas:1 comes from a macro"],
    );
}

#[test]
fn refuses_names_that_are_not_the_users() {
    check_refused(
        "type A = class destructor ‸Destroy; override; abstract; end; begin end.",
        "N",
        expect!["cannot rename `Destroy`: it is declared in the read-only `objects.intf.inc`"],
    );
    check_refused(
        "function F: Byte; begin ‸Result := 1 end; begin end.",
        "N",
        expect!["cannot rename `Result`: it is built in"],
    );
    check_refused(
        "type S = class external 'java.lang' name 'System' procedure ‸gc; end; begin end.",
        "N",
        expect!["cannot rename `gc`: Java knows it by this name; give it an `external name` first"],
    );
}
