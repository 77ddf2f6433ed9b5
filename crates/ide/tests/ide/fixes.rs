use expect_test::{Expect, expect};
use pasjvm_db::TextRange;

use crate::fixture::Fixture;

/// Applies the first fix, which must leave no error, and shows the first file.
fn check(text: &str, expected: Expect) {
    let mut fixture = Fixture::new(text);
    let fix =
        pasjvm_ide::fixes(&fixture.db, fixture.file, TextRange::empty(fixture.offset)).remove(0);
    let after = fixture.apply(fix.edits);
    assert_eq!(fixture.errors(), [""; 0], "{after}");
    let first = after.split("//- ").next().unwrap();
    expected.assert_eq(&format!("{}: {}", fix.title, first.replace('\r', "␍")));
}

#[test]
fn adds_the_unit_that_declares_a_name() {
    check(
        "program P;\r\n{$mode objfpc}\r\nbegin ‸IntToStr(1) end.",
        expect![[r#"
        Add `SysUtils` to the uses clause: program P;␍
        {$mode objfpc}␍
        ␍
        uses SysUtils;␍
        begin IntToStr(1) end."#]],
    );
    check(
        "uses Math; var L: ‸ArrayDeque; begin end.",
        expect![
            "Add `java.util` to the uses clause: uses java.util, Math; var L: ArrayDeque; begin end."
        ],
    );
    check(
        "begin Halt(‸Most) end.//- u.pas\nunit U; interface const Most = 1; implementation end.",
        expect!["Add `U` to the uses clause: uses U; begin Halt(Most) end."],
    );
    check(
        "unit Main; interface implementation var L: ‸TStringList; end.",
        expect![[r#"
        Add `Classes` to the uses clause: unit Main; interface implementation

        uses Classes; var L: TStringList; end."#]],
    );
}

#[test]
fn corrects_a_spelling() {
    check(
        "var Counter: Byte; begin ‸Conuter := 1 end.",
        expect!["Change to `Counter`: var Counter: Byte; begin Counter := 1 end."],
    );
    check(
        "var O: TObject; begin O.‸Destory end.",
        expect!["Change to `Destroy`: var O: TObject; begin O.Destroy end."],
    );
}

#[test]
fn writes_missing_bodies() {
    check(
        "unit Main; interface type generic T<X> = class
  class function ‸F(A: X; B: Byte = 1): X; static; constructor Make; end;
implementation // Here.
end.",
        expect![[r#"
            Write the 2 missing bodies: unit Main; interface type generic T<X> = class
              class function F(A: X; B: Byte = 1): X; static; constructor Make; end;
            implementation // Here.

            class function T.F(A: X; B: Byte): X;
            begin
            end;

            constructor T.Make;
            begin
            end;
            end."#]],
    );
    check(
        "{$mode delphi} type T<X> = record procedure ‸P<Y>(A: Y); end; begin end.",
        expect![[r#"
        Write the body of `P`: {$mode delphi} type T<X> = record procedure P<Y>(A: Y); end;

        procedure T<X>.P<Y>(A: Y);
        begin
        end; begin end."#]],
    );
}

#[test]
fn implements_an_interface() {
    check(
        "type generic I<T> = interface procedure Put(const A: T); function Has: Boolean; end;
  ‸C = class(TInterfacedObject, specialize I<Byte>)
  end;
begin end.",
        expect![[r#"
            Implement the missing methods of `I<Byte>`: type generic I<T> = interface procedure Put(const A: T); function Has: Boolean; end;
              C = class(TInterfacedObject, specialize I<Byte>)
              public
                procedure Put(const A: Byte);
                function Has: Boolean;
              end;

            procedure C.Put(const A: Byte);
            begin
            end;

            function C.Has: Boolean;
            begin
            end;
            begin end."#]],
    );
    check(
        "uses jdk15; type ‸C = class(JLObject, JLRunnable) end; begin end.",
        expect![[r#"
        Implement the missing methods of `JLRunnable`: uses jdk15; type C = class(JLObject, JLRunnable)
        public
          procedure run; end;

        procedure C.run;
        begin
        end; begin end."#]],
    );
}
