//! FPC's option files: a flag on each line, and `#` directives.

use std::path::Path;

use super::FlagReader;
use crate::{Error, Result};

const MAX_DEPTH: usize = 8;

pub(super) fn read(reader: &mut FlagReader<'_>, path: &Path) -> Result<()> {
    if reader.depth == MAX_DEPTH {
        return Err(Error::setting(format!("option files nest more than {MAX_DEPTH} deep")));
    }
    let text = reader.options.read_settings(path)?;
    reader.depth += 1;
    let mut file = OptionFile { reader, open: Vec::new() };
    for (line, number) in text.lines().zip(1..) {
        file.line(line.trim(), number).map_err(|error| error.at(path, number))?;
    }
    if let Some(condition) = file.open.last() {
        return Err(Error::setting("this condition has no #ENDIF").at(path, condition.line));
    }
    reader.depth -= 1;
    Ok(())
}

struct OptionFile<'a, 'options> {
    reader: &'a mut FlagReader<'options>,
    open: Vec<Condition>,
}

struct Condition {
    holds: bool,
    line: u32,
}

impl OptionFile<'_, '_> {
    fn line(&mut self, text: &str, line: u32) -> Result<()> {
        let active = self.open.iter().all(|condition| condition.holds);
        let Some(directive) = text.strip_prefix('#') else {
            let is_flag = active && !text.is_empty() && !text.starts_with(';');
            return if is_flag { self.reader.apply(text) } else { Ok(()) };
        };
        let (name, argument) = directive.split_once([' ', '\t']).unwrap_or((directive, ""));
        let argument = argument.trim();
        let unmatched = || Error::setting(format!("#{name} has no #IFDEF"));
        match name.to_ascii_uppercase().as_str() {
            "IFDEF" => self.open.push(Condition { holds: self.is_defined(argument), line }),
            "IFNDEF" => self.open.push(Condition { holds: !self.is_defined(argument), line }),
            "ELSE" => self.open.last_mut().ok_or_else(unmatched)?.holds ^= true,
            "ENDIF" => _ = self.open.pop().ok_or_else(unmatched)?,
            "DEFINE" if active => _ = self.reader.options.define(argument),
            "UNDEF" if active => _ = self.reader.options.undefine(argument),
            "INCLUDE" if active => read(self.reader, &self.reader.path(argument))?,
            // Anything else is a comment.
            _ => {}
        }
        Ok(())
    }

    fn is_defined(&self, name: &str) -> bool {
        let options = &self.reader.options.compiler;
        let same = |other: &str| other.eq_ignore_ascii_case(name);
        let predefined = pasjvm_syntax::is_predefined(name);
        options.defines.iter().any(|define| same(&define.name))
            || (predefined && !options.undefines.iter().any(|undefined| same(undefined)))
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use crate::{Options, Result};

    fn read(text: &str) -> Result<Vec<String>> {
        let directory = tempfile::tempdir().unwrap();
        let path = directory.path().join("x.cfg");
        fs::write(&path, text.replace("SELF", path.to_str().unwrap())).unwrap();
        let mut options = Options::default();
        options.flag(&format!("@{}", path.display()))?;
        Ok(options.compiler.defines.iter().map(|define| define.name.to_string()).collect())
    }

    #[test]
    fn follows_conditions() {
        let text = "\u{FEFF}# note\r\n#DEFINE a\r\n#IFDEF A\r\n -dyes\r\n#ELSE\r\n-bad\r\n#ENDIF\r\n\
                    #ifndef FPC\r\n-dno\r\n#endif";
        assert_eq!(read(text).unwrap(), ["a", "yes"]);
    }

    #[test]
    fn errors_name_their_line() {
        let error = |text| read(text).unwrap_err().to_string();
        assert!(error("-Sa\n-Zz").ends_with("x.cfg:2: `-Zz` is not a valid flag"));
        assert!(error("\n#IFDEF A").ends_with("x.cfg:2: this condition has no #ENDIF"));
        assert!(error("#INCLUDE SELF").ends_with("x.cfg:1: option files nest more than 8 deep"));
    }
}
