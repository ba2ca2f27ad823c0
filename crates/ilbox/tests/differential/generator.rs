//! The state of the generator: its dice, and the method that it is writing.

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::methods::Signature;
use crate::types::{ALL, INT32, Ty};

/// So few that one expression often reads and writes the same one.
const VARIABLES_OF_A_TYPE: usize = 2;

/// Appends instructions, which are separated by semicolons.
macro_rules! emit {
    ($generator:expr, $($format:tt)*) => {{
        let code = format!($($format)*);
        $generator.body.code.push_str(&crate::generator::lines(&code));
    }};
}
pub(crate) use emit;

pub fn lines(code: &str) -> String {
    code.split("; ").filter(|line| !line.is_empty()).map(|line| format!("    {line}\n")).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Value,
    Pointer,
    Array,
}

impl Form {
    pub fn of(self, ty: Ty) -> String {
        format!("{}{}", ty.name, ["", "&", "[]"][self as usize])
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Variable {
    pub ty: Ty,
    pub form: Form,
    /// `loc` or `arg`, as in `ldloc` and `starg`.
    pub space: &'static str,
    pub number: usize,
    /// Whether its address may be taken.
    pub is_exposed: bool,
    /// Only the code that asked for it may write it, as with a loop's counter.
    pub is_reserved: bool,
}

impl Variable {
    pub fn load(self) -> String {
        format!("ld{} {}", self.space, self.number)
    }

    pub fn address(self) -> String {
        format!("ld{}a {}", self.space, self.number)
    }

    pub fn store(self) -> String {
        format!("st{} {}", self.space, self.number)
    }
}

#[derive(Default)]
pub struct Body {
    pub code: String,
    pub variables: Vec<Variable>,
    /// The counters of the loops around this point.
    pub counters: Vec<Variable>,
    /// The labels that `leave` can reach from here.
    pub exits: Vec<String>,
    labels: usize,
}

pub struct Generator {
    rng: TestRng,
    /// The few types that this program mostly uses.
    pub palette: Vec<Ty>,
    /// The methods that are finished. Calling only those rules out recursion.
    pub callable: Vec<Signature>,
    pub body: Body,
    /// Its methods are short enough for the JIT to inline.
    pub is_terse: bool,
}

impl Generator {
    pub fn new(seed: u64) -> Self {
        let rng = TestRng::from_seed(RngAlgorithm::ChaCha, &seed.to_le_bytes().repeat(4));
        let (is_terse, body) = (seed % 4 >= 2, Body::default());
        let mut generator = Self { rng, palette: vec![INT32], callable: Vec::new(), body, is_terse };
        for _ in 0..=generator.below(5) {
            let ty = generator.pick(ALL);
            generator.palette.push(ty);
        }
        generator
    }

    pub fn bits(&mut self) -> u64 {
        self.rng.next_u64()
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.bits() % bound as u64) as usize
    }

    pub fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }

    pub fn pick_where<T: Clone>(&mut self, choices: &[T], is_wanted: impl Fn(&T) -> bool) -> Option<T> {
        let wanted: Vec<T> = choices.iter().filter(|choice| is_wanted(choice)).cloned().collect();
        (!wanted.is_empty()).then(|| self.pick(&wanted))
    }

    pub fn word(&mut self, words: &'static str) -> &'static str {
        self.pick(&words.split_whitespace().collect::<Vec<_>>())
    }

    pub fn any_type(&mut self) -> Ty {
        self.pick(&self.palette.clone())
    }

    /// One of the palette if any will do, and else any other.
    pub fn type_where(&mut self, is_wanted: impl Fn(Ty) -> bool) -> Ty {
        let favourite = self.pick_where(&self.palette.clone(), |ty| is_wanted(ty));
        favourite.or_else(|| self.pick_where(ALL, |ty| is_wanted(ty))).expect("some type is wanted")
    }

    pub fn label(&mut self) -> String {
        self.body.labels += 1;
        format!("L{}", self.body.labels)
    }

    pub fn declare(&mut self, space: &'static str, ty: Ty, form: Form, is_reserved: bool) -> Variable {
        let number = self.body.variables.iter().filter(|variable| variable.space == space).count();
        let variable = Variable { ty, form, space, number, is_exposed: self.one_in(2), is_reserved };
        self.body.variables.push(variable);
        variable
    }

    pub fn reserve(&mut self, ty: Ty) -> Variable {
        self.declare("loc", ty, Form::Value, true)
    }

    /// An argument or a local, which is declared if there are too few.
    pub fn variable(&mut self, ty: Ty, form: Form) -> Variable {
        let fits = |variable: &&Variable| (variable.ty, variable.form) == (ty, form) && !variable.is_reserved;
        let known: Vec<Variable> = self.body.variables.iter().filter(fits).copied().collect();
        match known.get(self.below(known.len().max(VARIABLES_OF_A_TYPE))) {
            Some(&variable) => variable,
            None => self.declare("loc", ty, form, false),
        }
    }
}
