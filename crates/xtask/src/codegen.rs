//! Generates the node kinds and the typed AST from `pascal.ungram`, as calls of the syntax crate's macros.

use std::error::Error;
use std::path::{Path, PathBuf};

use ungrammar::{Grammar, Rule};

const HEADER: &str = "// Generated from pascal.ungram by `cargo run -p pasjvm-xtask -- codegen`.\n";
const LINE_WIDTH: usize = 100;

/// The generated files and their contents.
pub(crate) fn generate() -> Result<[(PathBuf, String); 2], Box<dyn Error>> {
    let syntax = Path::new(env!("CARGO_MANIFEST_DIR")).join("../syntax");
    let grammar: Grammar = std::fs::read_to_string(syntax.join("pascal.ungram"))?.parse()?;
    let (mut kinds, mut nodes, mut enums) = (Vec::new(), String::new(), String::new());
    for node in grammar.iter().map(|node| &grammar[node]) {
        if let Some(alternatives) = alternatives(&grammar, &node.rule) {
            enums += &entry(&node.name, &alternatives, "");
        } else {
            let mut accessors =
                Accessors { grammar: &grammar, list: Vec::new(), seen_nodes: Vec::new() };
            accessors.collect(&node.rule, None, false, false);
            nodes += &entry(&node.name, &accessors.list, ",");
            kinds.push(node.name.clone());
        }
    }
    let kinds = format!("{HEADER}\nkinds_with_nodes! {{\n{}}}\n", wrap(&kinds, "", "    "));
    let ast = format!("{HEADER}\nalternatives! {{\n{enums}}}\n\nnodes! {{\n{nodes}}}\n");
    Ok([(syntax.join("src/kind/generated.rs"), kinds), (syntax.join("src/ast/generated.rs"), ast)])
}

/// The nodes of a rule that is only a choice between nodes.
fn alternatives(grammar: &Grammar, rule: &Rule) -> Option<Vec<String>> {
    let Rule::Alt(rules) = rule else { return None };
    let name = |rule: &Rule| match rule {
        Rule::Node(node) => Some(grammar[*node].name.clone()),
        _ => None,
    };
    rules.iter().map(name).collect()
}

struct Accessors<'a> {
    grammar: &'a Grammar,
    list: Vec<String>,
    seen_nodes: Vec<&'a str>,
}

impl Accessors<'_> {
    /// A keyword gets an accessor only where it is `optional`, since elsewhere its presence says nothing.
    fn collect(&mut self, rule: &Rule, label: Option<&str>, repeated: bool, optional: bool) {
        match rule {
            Rule::Labeled { label, rule } => self.collect(rule, Some(label), repeated, optional),
            Rule::Seq(rules) => {
                rules.iter().for_each(|rule| self.collect(rule, label, repeated, optional))
            }
            Rule::Alt(rules) => {
                rules.iter().for_each(|rule| self.collect(rule, label, repeated, true))
            }
            Rule::Opt(rule) => self.collect(rule, label, repeated, true),
            Rule::Rep(rule) => self.collect(rule, label, true, optional),
            Rule::Node(node) => {
                let node = self.grammar[*node].name.as_str();
                let name = label.map_or_else(|| default_name(node, repeated), str::to_owned);
                let earlier = self.seen_nodes.iter().filter(|seen| **seen == node).count();
                self.seen_nodes.push(node);
                self.add(match (repeated, earlier) {
                    (true, _) => format!("{name}: children {node}"),
                    (false, 0) => format!("{name}: child {node}"),
                    (false, index) => format!("{name}: child {node} {index}"),
                });
            }
            Rule::Token(token) => match self.grammar[*token].name.as_str() {
                "#nothing" => {}
                "#ident" => self.add("ident: token Ident".to_owned()),
                class if class.starts_with('#') => {
                    let plural = if repeated { "s" } else { "" };
                    self.add(format!("{}{plural}: any_token{plural}", &class[1..]));
                }
                word if optional && word.starts_with(char::is_alphabetic) => {
                    self.add(format!(
                        "{word}_token: token {}{}Kw",
                        word[..1].to_uppercase(),
                        &word[1..]
                    ));
                }
                _ => {}
            },
        }
    }

    fn add(&mut self, accessor: String) {
        if !self.list.contains(&accessor) {
            self.list.push(accessor);
        }
    }
}

fn default_name(node: &str, repeated: bool) -> String {
    let mut name = String::new();
    for letter in node.chars() {
        if letter.is_uppercase() && !name.is_empty() {
            name.push('_');
        }
        name.push(letter.to_ascii_lowercase());
    }
    match name.as_str() {
        _ if repeated => name + "s",
        "type" => "ty".to_owned(),
        _ => name,
    }
}

fn entry(name: &str, items: &[String], separator: &str) -> String {
    let line = format!("    {name} {{ {} }}\n", items.join(&format!("{separator} ")));
    if line.len() <= LINE_WIDTH {
        return line.replace("{  }", "{}");
    }
    format!("    {name} {{\n{}    }}\n", wrap(items, separator, "        "))
}

fn wrap(items: &[String], separator: &str, indent: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for (index, item) in items.iter().enumerate() {
        let item = format!("{item}{}", if index + 1 < items.len() { separator } else { "" });
        match lines.last_mut() {
            Some(line) if line.len() + item.len() < LINE_WIDTH => *line += &format!(" {item}"),
            _ => lines.push(format!("{indent}{item}")),
        }
    }
    lines.join("\n") + "\n"
}

#[test]
fn generated_files_are_fresh() -> Result<(), Box<dyn Error>> {
    for (path, text) in generate()? {
        let committed = std::fs::read_to_string(&path)?;
        assert!(
            committed.lines().eq(text.lines()),
            "{} is stale; run the codegen task",
            path.display()
        );
    }
    Ok(())
}
