//! Loads each of the program's types and compiles each of its methods, and gathers what fails.

use std::sync::Arc;

use ilbox_compile::{
    Code, CompileError, Compiler, Linkage, Options, Problem, Symbols, declaration_faults,
    inline_array_helper, runtime_body,
};
use ilbox_il::{Action, COMPILER_HELPERS, Instruction, MethodDef, Operand, Position, TypeDef};
use ilbox_types::{Context, LoadError, LoadErrorKind, MethodId, Scope, TypeId, TypeSystem};
use rustc_hash::{FxHashMap, FxHashSet};

use super::reach::Part;
use crate::Finding;
use crate::outcome::help_for;

/// Generic code can call ever deeper instances of itself, so the walk has to stop somewhere.
const MOST_INSTANCES_PER_METHOD: usize = 8;

pub(super) struct Walk {
    pub types: TypeSystem,
    /// Each with the part of the program that meets it. One fault may be here many times.
    pub findings: Vec<(Finding, Part)>,
    symbols: Symbols,
    compiler: Compiler,
    /// Methods to compile, in the order that they were found.
    methods: Vec<MethodId>,
    seen_methods: FxHashSet<MethodId>,
    seen_types: FxHashSet<TypeId>,
    instances: FxHashMap<*const MethodDef, usize>,
}

impl Walk {
    pub fn over(
        types: TypeSystem,
        options: Options,
        visit: &mut dyn FnMut(&Code, &TypeSystem, &Symbols),
    ) -> Self {
        let mut walk = Self {
            types,
            findings: Vec::new(),
            symbols: Symbols::default(),
            compiler: Compiler::new(options),
            methods: Vec::new(),
            seen_methods: FxHashSet::default(),
            seen_types: FxHashSet::default(),
            instances: FxHashMap::default(),
        };
        let definitions = walk.types.program_types();
        for ty in definitions.iter().filter_map(|(_, ty)| *ty) {
            walk.add_type(ty);
        }
        let mut next = 0;
        while let Some(&method) = walk.methods.get(next) {
            next += 1;
            walk.verify(method, visit);
        }
        // The C# compiler's helpers name `Unsafe`, but the library's own versions are called instead.
        for (def, _) in definitions.iter().filter(|(def, _)| !def.path.starts_with(COMPILER_HELPERS)) {
            walk.survey_the_rest(def);
        }
        walk
    }

    fn add_type(&mut self, ty: TypeId) {
        if self.types.scope(ty) != Scope::Program || !self.seen_types.insert(ty) {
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
            Err(error) => self.report_in_type(&def, error, def.position),
        }
    }

    fn add_method(&mut self, method: MethodId) {
        if inline_array_helper(&mut self.types, method).is_some() {
            return;
        }
        let (def, owner) = (&self.types.method(method).def, self.types.method(method).owner);
        if def.body.is_some() && self.types.scope(owner) == Scope::Program && self.seen_methods.insert(method)
        {
            let instances = self.instances.entry(Arc::as_ptr(def)).or_default();
            *instances += 1;
            if *instances <= MOST_INSTANCES_PER_METHOD {
                self.methods.push(method);
                self.add_type(owner);
            }
        }
    }

    fn verify(&mut self, method: MethodId, visit: &mut dyn FnMut(&Code, &TypeSystem, &Symbols)) {
        let (mut errors, called) = self.resolve_operands(method);
        called.into_iter().for_each(|called| self.add_method(called));
        let known_failures = self.symbols.failures.len();
        let linkage =
            Linkage { types: &mut self.types, symbols: &mut self.symbols, is_initialized: &|_| false };
        match self.compiler.compile(linkage, method.into()) {
            Ok(code) => visit(&code, &self.types, &self.symbols),
            Err(faults) => errors.extend(faults),
        }
        errors.extend_from_slice(&self.symbols.failures[known_failures..]);
        if !errors.is_empty() {
            errors.extend(declaration_faults(&mut self.types, method));
            errors.extend(self.survey(method));
        }
        self.report(errors);
    }

    fn survey(&mut self, method: MethodId) -> Vec<CompileError> {
        let linkage =
            Linkage { types: &mut self.types, symbols: &mut self.symbols, is_initialized: &|_| false };
        self.compiler.survey(linkage, method)
    }

    /// Looks at what was not verified, because it is generic and never instantiated, or its type does not load.
    /// `object` stands for each type parameter. It meets few constraints, so only what is missing counts.
    fn survey_the_rest(&mut self, def: &Arc<TypeDef>) {
        let Ok(owner) = self.types.instance_with_objects(def) else { return };
        let failure = self.types.load(owner).err();
        if let Some(failure) = &failure {
            self.report_missing_parts(def, failure);
        }
        for method in self.types.methods_of(owner).unwrap_or_default() {
            let written = &self.types.method(method).def;
            if written.body.is_none() || self.instances.contains_key(&Arc::as_ptr(written)) {
                continue;
            }
            let objects = vec![TypeId::OBJECT; written.generics.len()];
            let Ok(method) = self.types.instantiate_unconstrained(method, &objects) else { continue };
            let (mut errors, _) = self.resolve_operands(method);
            errors.extend(declaration_faults(&mut self.types, method));
            errors.extend(self.survey(method).into_iter().filter(|error| error.problem.is_gap()));
            errors.retain(|error| match &error.problem {
                Problem::Load(error) => is_missing(error) && Some(error) != failure.as_ref(),
                problem => problem.is_gap(),
            });
            self.report(errors);
        }
    }

    /// Loading a type finds only the first thing that it lacks.
    fn report_missing_parts(&mut self, def: &Arc<TypeDef>, failure: &LoadError) {
        if is_missing(failure) {
            self.report_in_type(def, failure.clone(), def.position);
        }
        let supertypes = def.extends.iter().chain(&def.implements).map(|sig| (sig, def.position_of(sig)));
        for (sig, position) in
            supertypes.chain(def.fields.iter().map(|field| (&field.ty, field.type_position)))
        {
            for error in self.types.missing_names(sig, &Context::program()) {
                self.report_in_type(def, error, position);
            }
        }
    }

    /// Looks up each name on its own, whether or not control can get there. Gives the methods that were found.
    fn resolve_operands(&mut self, method: MethodId) -> (Vec<CompileError>, Vec<MethodId>) {
        let (def, context) =
            (self.types.method(method).def.clone(), self.types.method(method).context.clone());
        let (mut errors, mut called) = (Vec::new(), Vec::new());
        for (instruction, index) in def.body.iter().flat_map(|body| &body.instructions).zip(0..) {
            let position = instruction.position;
            let mut fail =
                |problem| errors.push(CompileError { problem, method, instruction: Some(index), position });
            match self.resolve(instruction, &context) {
                Ok(None) => {}
                Ok(Some(callee)) => {
                    called.push(callee);
                    self.missing_body(instruction, callee).into_iter().for_each(fail);
                }
                Err(first) => {
                    let written = instruction.operand.written_types();
                    let others = written.flat_map(|sig| self.types.missing_names(sig, &context));
                    [first].into_iter().chain(others).map(Problem::Load).for_each(&mut fail);
                }
            }
        }
        (errors, called)
    }

    fn resolve(
        &mut self,
        instruction: &Instruction,
        context: &Context,
    ) -> Result<Option<MethodId>, LoadError> {
        let is_token = instruction.opcode.action() == Action::LoadToken;
        match &instruction.operand {
            Operand::Method(method) if is_token => {
                let method = self.types.resolve_token_method(method, context)?;
                Ok(Some(method).filter(|&it| !self.types.is_open_method(it)))
            }
            Operand::Field(field) if is_token => self.types.resolve_token_field(field, context).map(|_| None),
            Operand::Method(method) => self.types.resolve_method(method, context).map(Some),
            Operand::Field(field) => self.types.resolve_field(field, context).map(|_| None),
            Operand::Type(ty) => self.types.resolve_token_type(ty, context).map(|_| None),
            _ => Ok(None),
        }
    }

    /// A P/Invoke, say, has no line of its own in compiled code, and does no harm until it is called.
    fn missing_body(&mut self, instruction: &Instruction, callee: MethodId) -> Option<Problem> {
        let (def, owner) = (&self.types.method(callee).def, self.types.method(callee).owner);
        let is_entered = !matches!(instruction.opcode.action(), Action::NewObject | Action::LoadToken);
        let lacks_il = is_entered && def.body.is_none() && !self.types.is_trusted(owner);
        lacks_il.then(|| runtime_body(&mut self.types, callee).err().filter(Problem::is_gap))?
    }

    fn report(&mut self, errors: Vec<CompileError>) {
        for error in errors {
            let part = Part::method(&self.types.method(error.method).def);
            self.findings.push((Finding::of(&self.types, &error), part));
        }
    }

    fn report_in_type(&mut self, def: &Arc<TypeDef>, error: LoadError, fallback: Position) {
        let position = error.position.unwrap_or(fallback);
        // Compiled code has no line for a type.
        let method = (position.line == 0).then(|| def.path.to_string());
        let finding = Finding {
            help: help_for(&Problem::Load(error.clone()), position.line > 0),
            position,
            method,
            ..Finding::new(error.message)
        };
        self.findings.push((finding, Part::of_type(def)));
    }
}

fn is_missing(error: &LoadError) -> bool {
    use LoadErrorKind::{Gap, MissingField, MissingMethod, MissingType};
    matches!(error.kind, MissingType | MissingMethod | MissingField | Gap)
}
