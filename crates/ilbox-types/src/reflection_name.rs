//! Reads a type's name as reflection writes it, which is how an attribute holds a `typeof`:
//! ``List`1[[System.Int32, System.Runtime]][], System.Collections, Version=10.0.0.0``.

use ilbox_il::{Dimension, TypeName, TypeSig};

/// Of brackets within brackets, and of those in a row.
const MAX_DEPTH: usize = 64;

/// The type that the text names, unless it is malformed.
pub fn type_from_reflection_name(text: &str) -> Option<TypeSig> {
    let mut parser = Parser(text);
    parser.ty(true, 0).filter(|_| parser.0.is_empty())
}

struct Parser<'a>(&'a str);

impl Parser<'_> {
    fn eat(&mut self, mark: char) -> bool {
        self.0.trim_start().strip_prefix(mark).map(|rest| self.0 = rest).is_some()
    }

    fn path(&mut self) -> Option<String> {
        let (mut path, mut chars) = (String::new(), self.0.trim_start().chars());
        while let Some(next) = chars.clone().next().filter(|c| !"[],*&".contains(*c)) {
            chars.next();
            path.push(match next {
                '\\' => chars.next()?,
                '+' => '/',
                _ => next,
            });
        }
        self.0 = chars.as_str();
        Some(path).filter(|path| !path.is_empty())
    }

    fn arguments(&mut self, depth: usize) -> Option<Vec<TypeSig>> {
        let mut arguments = Vec::new();
        if self.0.strip_prefix('[').is_some_and(|rest| !rest.starts_with([']', ',', '*'])) {
            while self.eat(if arguments.is_empty() { '[' } else { ',' }) {
                let is_bracketed = self.eat('[');
                arguments.push(self.ty(is_bracketed, depth + 1)?);
                (!is_bracketed || self.eat(']')).then_some(())?;
            }
            self.eat(']').then_some(())?;
        }
        Some(arguments)
    }

    /// The rank of each array, the innermost first.
    fn ranks(&mut self) -> Option<Vec<usize>> {
        let mut ranks = Vec::new();
        while self.eat('[') {
            ranks.push(1 + std::iter::from_fn(|| self.eat(',').then_some(())).count());
            (self.eat(']') && ranks.len() <= MAX_DEPTH).then_some(())?;
        }
        Some(ranks)
    }

    fn ty(&mut self, may_name_assembly: bool, depth: usize) -> Option<TypeSig> {
        (depth < MAX_DEPTH).then_some(())?;
        let (path, arguments, ranks) = (self.path()?, self.arguments(depth)?, self.ranks()?);
        let mut name = TypeName { path: path.into(), assembly: None, keyword: None };
        if may_name_assembly && self.eat(',') {
            let (assembly, rest) = self.0.split_at(self.0.find(']').unwrap_or(self.0.len()));
            (name.assembly, self.0) = (assembly.split(',').next().map(|it| it.trim().into()), rest);
        }
        let element =
            if arguments.is_empty() { TypeSig::Named(name) } else { TypeSig::Instance(name, arguments) };
        Some(ranks.into_iter().fold(element, |element, rank| match rank {
            1 => TypeSig::Vector(element.into()),
            _ => TypeSig::Array(element.into(), vec![Dimension::default(); rank]),
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn name(assembly: Option<&str>, path: &str) -> TypeName {
        TypeName { assembly: assembly.map(Into::into), path: path.into(), keyword: None }
    }

    #[test]
    fn reads_nested_and_generic_types_and_arrays() {
        let text = r"A.Map`2+Node[[System.Int32[], Core, Version=1.0],Own\+Key][,], Maps, Culture=neutral";
        let numbers = TypeSig::Vector(TypeSig::Named(name(Some("Core"), "System.Int32")).into());
        let node =
            TypeSig::Instance(name(Some("Maps"), "A.Map`2/Node"), vec![numbers, TypeSig::named("Own+Key")]);
        let expected = TypeSig::Array(node.into(), vec![Dimension::default(); 2]);
        assert_eq!(type_from_reflection_name(text), Some(expected));
    }

    #[test]
    fn refuses_what_is_malformed() {
        for text in ["", "A[", "A[B", "A[[B]", "A]", "A\\", &"A[".repeat(100_000)] {
            assert_eq!(type_from_reflection_name(text), None, "{text:.20}");
        }
    }
}
