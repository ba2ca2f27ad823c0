//! Reads a type as C# and reflection write it. Names stay as they were typed, for `lookup` to complete.

use ilbox_asm::MAX_NESTING;
use ilbox_il::block::block_type;
use ilbox_il::{Dimension, MethodSig, TypeName, TypeSig};

/// Stands for `T?`, which is `Nullable<T>` for a value type and `T` itself for a class.
pub(super) const OPTIONAL: &str = "?";

const PUNCTUATION: [char; 8] = ['<', '>', '[', ']', '(', ')', ',', '?'];

/// `ValueTuple` holds this many items, and then a tuple of the rest.
const TUPLE_ITEMS: usize = 7;

/// `None` unless the whole text is one type.
pub(super) fn parse(text: &str) -> Option<TypeSig> {
    let mut reader = Reader { rest: text, levels: 0 };
    reader.ty().filter(|_| reader.rest.trim().is_empty())
}

fn instance(path: &str, args: Vec<TypeSig>) -> TypeSig {
    TypeSig::Instance(TypeName { assembly: None, path: path.into(), keyword: None }, args)
}

struct Reader<'a> {
    rest: &'a str,
    /// Counts every type read so far, which bounds how deep they nest.
    levels: usize,
}

impl<'a> Reader<'a> {
    fn take(&mut self, symbol: char) -> bool {
        self.rest.trim_start().strip_prefix(symbol).map(|rest| self.rest = rest).is_some()
    }

    fn word(&mut self) -> &'a str {
        let text = self.rest.trim_start();
        let is_end = |c: char| c.is_whitespace() || PUNCTUATION.contains(&c) || "'&*!".contains(c);
        let word;
        (word, self.rest) = text.split_at(text.find(is_end).unwrap_or(text.len()));
        word
    }

    fn descend(&mut self) -> Option<()> {
        self.levels += 1;
        (self.levels <= MAX_NESTING).then_some(())
    }

    fn ty(&mut self) -> Option<TypeSig> {
        self.descend()?;
        let mut ty = if self.take('(') { self.tuple()? } else { self.named()? };
        loop {
            if self.take('?') {
                ty = instance(OPTIONAL, vec![ty]);
            } else if self.take('[') {
                let rank = 1 + std::iter::from_fn(|| self.take(',').then_some(())).count();
                self.take(']').then_some(())?;
                ty = match rank {
                    1 => TypeSig::Vector(ty.into()),
                    _ => TypeSig::Array(ty.into(), vec![Dimension::default(); rank]),
                };
            } else {
                return Some(ty);
            }
            self.descend()?;
        }
    }

    /// In `Outer<A>.Inner<B>`, the arguments of both belong to the nested type.
    fn named(&mut self) -> Option<TypeSig> {
        let (mut path, mut args) = (self.word().to_owned(), Vec::new());
        if path.is_empty() {
            return None;
        }
        if path == "void" {
            return Some(TypeSig::Void);
        }
        while self.take('<') {
            args.push(self.ty()?);
            if path == "block" && self.take('(') {
                return self.block(args.pop()?);
            }
            if self.take(',') {
                args.extend(self.list('>')?);
            } else {
                self.take('>').then_some(())?;
            }
            if self.rest.starts_with(['.', '/', '+']) {
                path += self.word();
            }
        }
        // Reflection puts arguments in square brackets.
        let is_array = |inside: &str| inside.trim_start().starts_with([']', ',']);
        if self.rest.strip_prefix('[').is_some_and(|inside| !is_array(inside)) && self.take('[') {
            args.extend(self.list(']')?);
        }
        Some(instance(&path, args))
    }

    /// What follows `block<R(`.
    fn block(&mut self, returns: TypeSig) -> Option<TypeSig> {
        let params = if self.take(')') { Vec::new() } else { self.list(')')? };
        self.take('>').then(|| block_type(MethodSig { returns, params, ..MethodSig::default() }))
    }

    fn list(&mut self, end: char) -> Option<Vec<TypeSig>> {
        let mut items = Vec::new();
        loop {
            items.push(self.ty()?);
            if end == ')' {
                // A tuple's item may have a name, which is no part of its type.
                self.word();
            }
            if !self.take(',') {
                return self.take(end).then_some(items);
            }
        }
    }

    fn tuple(&mut self) -> Option<TypeSig> {
        let items = self.list(')').filter(|items| items.len() > 1)?;
        items.chunks(TUPLE_ITEMS).rev().fold(None, |rest, chunk| {
            Some(instance("System.ValueTuple", chunk.iter().cloned().chain(rest).collect()))
        })
    }
}
