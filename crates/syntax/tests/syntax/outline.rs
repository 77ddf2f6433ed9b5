//! Parsing statements later than the rest of a file.

use pasjvm_syntax::{
    Config, NoIncludes, Source, SyntaxKind, compact::Node, parse, parse_outline, parse_statements,
};

const TEXT: &str = "\
procedure Plain;
begin
  if A then
  begin
    { end; } B
  end;
end;
procedure Conditional;
begin
  {$ifdef X} C {$endif} D
end;
begin
  E
end.";

/// The outermost compound statements.
fn compounds(node: Node<'_>) -> Vec<Node<'_>> {
    match node.kind() {
        SyntaxKind::CompoundStmt => vec![node],
        _ => node.nodes().flat_map(compounds).collect(),
    }
}

fn shape(node: Node<'_>) -> String {
    let children: String = node.children().map(shape).collect();
    format!("({:?}@{:?}{children})", node.kind(), node.text_range())
}

#[test]
fn an_outline_and_its_statements_make_up_the_whole_tree() {
    let [whole, outline] = [parse, parse_outline]
        .map(|read| read(Source::from_text(TEXT), &Config::default(), &NoIncludes, &[]));
    assert_eq!(outline.errors, []);
    let [whole, outlined] = [&whole, &outline].map(|it| compounds(it.tree.root()));
    assert_eq!(outlined.iter().map(|it| it.nodes().count()).collect::<Vec<_>>(), [0, 1, 1]);

    let read = parse_statements(TEXT, outlined[0].text_range(), outline.switches.last());
    assert_eq!(shape(compounds(read.root())[0]), shape(whole[0]));
}
