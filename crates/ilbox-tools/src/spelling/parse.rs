//! Takes a name apart. The compiler's own names hold anything between `<` and `>`, so nothing splits there.

/// How deep generic arguments may nest, which bounds every recursion over a [`Type`].
const MAX_DEPTH: usize = 64;

/// ``Namespace.Outer`1+Inner[Argument][]``
pub(super) struct Type<'a> {
    pub namespace: &'a str,
    /// From the outermost, each with its arity.
    pub classes: Vec<&'a str>,
    /// Those of all the classes together.
    pub arguments: Vec<Type<'a>>,
    /// `[]`, `[,]`, `*` and `&`, from the innermost.
    pub suffixes: Vec<&'a str>,
}

/// `Class::Name[Argument]`
pub(super) struct Method<'a> {
    pub owner: Type<'a>,
    pub name: &'a str,
    pub arguments: Vec<Type<'a>>,
}

impl<'a> Type<'a> {
    pub fn parse(mut text: &'a str) -> Option<Self> {
        take_type(&mut text, 0).filter(|_| text.is_empty())
    }
}

impl<'a> Method<'a> {
    pub fn parse(mut text: &'a str) -> Option<Self> {
        let owner = take_type(&mut text, 0)?;
        text = text.strip_prefix("::")?;
        let name = take_until(&mut text, &['[']);
        let arguments = take_arguments(&mut text, 0)?;
        (text.is_empty() && !name.is_empty()).then_some(Self { owner, name, arguments })
    }
}

/// The characters of `text` that lie outside angle brackets, with their offsets.
pub(super) fn outside_angles(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut depth = 0_usize;
    text.char_indices().filter(move |&(_, c)| {
        match c {
            '<' => depth += 1,
            '>' => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth == 0
    })
}

/// What lies before and after the last dot outside angle brackets.
pub(super) fn split_at_last_dot(text: &str) -> (&str, &str) {
    let dot = outside_angles(text).filter(|&(_, c)| c == '.').last();
    dot.map_or(("", text), |(at, _)| (&text[..at], &text[at + 1..]))
}

fn take_until<'a>(text: &mut &'a str, ends: &[char]) -> &'a str {
    let end = outside_angles(text).find(|(_, c)| ends.contains(c)).map_or(text.len(), |(at, _)| at);
    let taken;
    (taken, *text) = text.split_at(end);
    taken
}

fn skip(text: &mut &str, c: char) -> bool {
    text.strip_prefix(c).inspect(|rest| *text = rest).is_some()
}

fn take_type<'a>(text: &mut &'a str, depth: usize) -> Option<Type<'a>> {
    const ENDS: [char; 9] = ['+', '[', ']', ',', '*', '&', ':', '(', ' '];
    let (namespace, outermost) = split_at_last_dot(take_until(text, &ENDS));
    let mut classes = vec![outermost];
    while skip(text, '+') {
        classes.push(take_until(text, &ENDS));
    }
    if depth > MAX_DEPTH || classes.contains(&"") {
        return None;
    }
    let arguments = if suffix_length(text).is_some() { Vec::new() } else { take_arguments(text, depth)? };
    let mut suffixes = Vec::new();
    while let Some(length) = suffix_length(text) {
        suffixes.push(&text[..length]);
        *text = &text[length..];
    }
    Some(Type { namespace, classes, arguments, suffixes })
}

fn suffix_length(text: &str) -> Option<usize> {
    if text.starts_with(['*', '&']) {
        return Some(1);
    }
    let rest = text.strip_prefix('[')?.trim_start_matches([',', '*']).strip_prefix(']')?;
    Some(text.len() - rest.len())
}

fn take_arguments<'a>(text: &mut &'a str, depth: usize) -> Option<Vec<Type<'a>>> {
    let mut arguments = Vec::new();
    while skip(text, if arguments.is_empty() { '[' } else { ',' }) {
        arguments.push(take_type(text, depth + 1)?);
    }
    (arguments.is_empty() || skip(text, ']')).then_some(arguments)
}
