//! Verifies a whole program without running it.

use std::sync::Arc;

use ilbox_compile::{
    Code, CompileError, Compiler, Linkage, Options, Problem, Symbols, inline_array_helper, listing,
};
use ilbox_il::{COMPILER_HELPERS, MethodDef, Module, Operand, TypeDef};
use ilbox_types::{Context, LoadError, LoadErrorKind, MethodId, TypeId, TypeSystem};
use rustc_hash::FxHashSet;

use crate::{Finding, type_system};

/// Generic code can call ever deeper instances of itself, so the walk has to stop somewhere.
const MOST_INSTANCES_PER_METHOD: usize = 8;

/// Everything that is wrong with the program's types and methods, in source order.
///
/// Generic code is verified for the type arguments that the program gives it. What has none is only
/// checked for the names that it uses.
pub fn check(module: Arc<Module>) -> Vec<Finding> {
    // Joins only matter to code that runs.
    let mut findings = Walk::over(module, Options { join: false, ..Options::default() }, &mut |_, _, _| {});
    // A compiler's own code repeats the faults of the code that it was made for, and has no line to show.
    let has_place = |finding: &Finding| finding.position.line > 0 || finding.source.is_some();
    let placed: FxHashSet<_> =
        findings.iter().filter(|it| has_place(it)).map(|it| it.message.clone()).collect();
    findings.retain(|finding| has_place(finding) || !placed.contains(&finding.message));
    let line = |finding: &Finding| finding.source.as_ref().map(|source| (source.file.clone(), source.line));
    findings.sort_by_cached_key(|finding| (finding.position, line(finding), finding.message.clone()));
    findings.dedup_by(|a, b| (a.position, &a.source, &a.message) == (b.position, &b.source, &b.message));
    findings
}

/// The bytecode of each of the program's methods that verifies.
pub fn bytecode_listing(module: Arc<Module>, options: Options) -> String {
    let mut listings = Vec::new();
    Walk::over(module, options, &mut |code, types, symbols| {
        let def = &types.method(code.method).def;
        listings
            .push(listing(code, types, symbols, &|index| ilbox_asm::instruction_text(def, index as usize)));
    });
    listings.join("\n")
}

struct Walk {
    types: TypeSystem,
    symbols: Symbols,
    findings: Vec<Finding>,
    /// Methods to compile, in the order that they were found.
    methods: Vec<MethodId>,
    seen_methods: FxHashSet<MethodId>,
    seen_types: FxHashSet<TypeId>,
    instances: rustc_hash::FxHashMap<*const MethodDef, usize>,
}

impl Walk {
    fn over(
        module: Arc<Module>,
        options: Options,
        visit: &mut dyn FnMut(&Code, &TypeSystem, &Symbols),
    ) -> Vec<Finding> {
        let mut walk = Self {
            types: type_system(module),
            symbols: Symbols::default(),
            findings: Vec::new(),
            methods: Vec::new(),
            seen_methods: FxHashSet::default(),
            seen_types: FxHashSet::default(),
            instances: Default::default(),
        };
        let definitions = walk.types.program_types();
        for ty in definitions.iter().filter_map(|(_, ty)| *ty) {
            walk.add_type(ty);
        }
        let (mut compiler, mut next) = (Compiler::new(options), 0);
        while let Some(&method) = walk.methods.get(next) {
            next += 1;
            walk.resolve_operands(method);
            let linkage =
                Linkage { types: &mut walk.types, symbols: &mut walk.symbols, is_initialized: &|_| false };
            match compiler.compile(linkage, method.into()) {
                Ok(code) => visit(&code, &walk.types, &walk.symbols),
                Err(errors) => {
                    walk.findings.extend(errors.iter().map(|error| Finding::of(&walk.types, error)))
                }
            }
        }
        for (def, _) in &definitions {
            walk.resolve_unused_generics(def);
        }
        let failures = walk.symbols.failures.iter().map(|error| Finding::of(&walk.types, error));
        failures.chain(walk.findings.iter().cloned()).collect()
    }

    fn add_type(&mut self, ty: TypeId) {
        if self.types.is_trusted(ty) || !self.seen_types.insert(ty) {
            return;
        }
        let Some(def) = self.types.definition(ty) else { return };
        match self.types.load(ty).and_then(|()| self.types.methods_of(ty)) {
            Ok(methods) => {
                for method in methods {
                    if self.types.method(method).def.generics.is_empty() {
                        self.add_method(method);
                    }
                }
            }
            Err(error) => self.report(error, def.position),
        }
    }

    fn add_method(&mut self, method: MethodId) {
        if inline_array_helper(&mut self.types, method).is_some() {
            return;
        }
        let (def, owner) = (&self.types.method(method).def, self.types.method(method).owner);
        if def.body.is_some() && !self.types.is_trusted(owner) && self.seen_methods.insert(method) {
            let instances = self.instances.entry(Arc::as_ptr(def)).or_default();
            *instances += 1;
            if *instances <= MOST_INSTANCES_PER_METHOD {
                self.methods.push(method);
                self.add_type(owner);
            }
        }
    }

    fn report(&mut self, error: LoadError, fallback: ilbox_il::Position) {
        let position = error.position.unwrap_or(fallback);
        self.findings.push(Finding { help: error.help.clone(), position, ..Finding::new(error.to_string()) });
    }

    fn resolve(&mut self, operand: &Operand, context: &Context) -> Result<Option<MethodId>, LoadError> {
        match operand {
            Operand::Method(method) => self.types.resolve_method(method, context).map(Some),
            Operand::Field(field) => self.types.resolve_field(field, context).map(|_| None),
            Operand::Type(ty) => self.types.resolve_token_type(ty, context).map(|_| None),
            _ => Ok(None),
        }
    }

    /// The verifier cannot go past a missing name, so each is looked up here on its own.
    fn resolve_operands(&mut self, method: MethodId) {
        let (def, context) =
            (self.types.method(method).def.clone(), self.types.method(method).context.clone());
        for (instruction, index) in def.body.iter().flat_map(|body| &body.instructions).zip(0..) {
            match self.resolve(&instruction.operand, &context) {
                Ok(called) => called.into_iter().for_each(|called| self.add_method(called)),
                Err(error) => {
                    let (problem, position) = (Problem::Load(error), instruction.position);
                    let error = CompileError { problem, method, instruction: Some(index), position };
                    self.findings.push(Finding::of(&self.types, &error));
                }
            }
        }
    }

    /// Looks up the members that never-instantiated code names, with `object` for each type parameter.
    fn resolve_unused_generics(&mut self, owner: &TypeDef) {
        // The C# compiler's helpers name `Unsafe`, but the library's own versions are called instead.
        for def in owner.methods.iter().filter(|_| !owner.path.starts_with(COMPILER_HELPERS)) {
            if self.instances.contains_key(&Arc::as_ptr(def)) {
                continue;
            }
            let objects = |count: usize| vec![TypeId::OBJECT; count].into();
            let (type_args, method_args) = (objects(owner.generics.len()), objects(def.generics.len()));
            let context = Context { type_args, method_args, ..Context::program() };
            for instruction in def.body.iter().flat_map(|body| &body.instructions) {
                // Any other error may be the fault of `object`, which meets few constraints.
                if let Err(error) = self.resolve(&instruction.operand, &context)
                    && matches!(
                        error.kind,
                        LoadErrorKind::MissingMethod
                            | LoadErrorKind::MissingField
                            | LoadErrorKind::Unsupported
                    )
                {
                    self.report(error, instruction.position);
                }
            }
        }
    }
}
