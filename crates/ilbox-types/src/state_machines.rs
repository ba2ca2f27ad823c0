//! Reads async methods and iterators back from what compilers make of them.
//!
//! Such a method becomes a stub that starts a *state machine*: a nested type whose `MoveNext` has the code, and whose
//! fields are the variables. Only the names tell, since .NET's own assemblies are read without their attributes.

use ilbox_il::{Action, Operand};

use crate::names::innermost_name;
use crate::{FieldId, MethodId, Standing, TypeId, TypeSystem};

/// How the paths start of the library's types that start, resume and rethrow for an async method.
const PLUMBING: [&str; 13] = [
    "System.Runtime.CompilerServices.AsyncMethodBuilderCore",
    "System.Runtime.CompilerServices.AsyncTaskMethodBuilder",
    "System.Runtime.CompilerServices.AsyncValueTaskMethodBuilder",
    "System.Runtime.CompilerServices.AsyncVoidMethodBuilder",
    "System.Runtime.CompilerServices.AsyncIteratorMethodBuilder",
    "System.Runtime.CompilerServices.PoolingAsyncValueTaskMethodBuilder",
    "System.Runtime.CompilerServices.TaskAwaiter",
    "System.Runtime.CompilerServices.ValueTaskAwaiter",
    "System.Runtime.CompilerServices.Configured",
    "System.Runtime.ExceptionServices.ExceptionDispatchInfo",
    "System.Threading.ExecutionContext",
    "System.Threading.Tasks.Sources.ManualResetValueTaskSourceCore",
    "System.Threading.Tasks.ValueTask",
];

/// The generic classes in which the library keeps a state machine, which is their last argument.
const BOXES: [&str; 2] = ["/AsyncStateMachineBox`1", "/StateMachineBox`1"];

/// `Load` from C#'s `<Load>d__3` or Visual Basic's `VB$StateMachine_3_Load`.
fn stub_name(type_name: &str) -> Option<&str> {
    let name =
        type_name.rsplit_once('`').filter(|(_, arity)| !arity.contains('>')).map_or(type_name, |it| it.0);
    if let Some(rest) = name.strip_prefix("VB$StateMachine_") {
        return Some(rest.split_once('_')?.1);
    }
    let (stub, kind) = name.strip_prefix('<')?.rsplit_once('>')?;
    (kind == "d" || kind.starts_with("d__")).then_some(stub)
}

/// `Load` from the local function `<Main>g__Load|0_1`, and `Main (lambda)` from `<Main>b__0_1`.
fn as_written(stub: &str) -> String {
    match stub.strip_prefix('<').and_then(|rest| rest.rsplit_once('>')) {
        Some((outer, kind)) if kind.starts_with("b__") => format!("{outer} (lambda)"),
        Some((_, kind)) if kind.starts_with("g__") => kind[3..].split('|').next().unwrap_or(kind).into(),
        // A type's name has these in place of the dots of an explicit implementation.
        _ => stub.replace('-', "."),
    }
}

impl TypeSystem {
    fn path_of(&self, ty: TypeId) -> Option<&str> {
        self.def_id(ty).map(|def| &**self.definitions.path(def))
    }

    fn stub_name_of(&self, ty: TypeId) -> Option<&str> {
        self.path_of(ty).filter(|path| path.contains('/')).map(innermost_name).and_then(stub_name)
    }

    /// Whether a compiler made it of an async method or an iterator.
    pub fn is_state_machine(&self, ty: TypeId) -> bool {
        self.stub_name_of(ty).is_some()
    }

    /// What the method that a state machine was made of is called, without its class: `LoadAsync`.
    pub fn state_machine_name(&self, ty: TypeId) -> Option<String> {
        self.stub_name_of(ty).map(as_written)
    }

    /// The state machine that the library's objects of this type keep while its method waits.
    pub fn boxed_state_machine(&self, ty: TypeId) -> Option<TypeId> {
        let is_box = self.library_path(ty).is_some_and(|path| BOXES.iter().any(|end| path.ends_with(end)));
        is_box.then(|| self.generic_args(ty).last().copied())?
    }

    /// The state machine whose `MoveNext` this is. The built-in library's are its own affair.
    pub fn state_machine_run_by(&self, method: MethodId) -> Option<TypeId> {
        let (owner, name) = (self.method(method).owner, &*self.method(method).def.name);
        (name == "MoveNext" && self.is_state_machine(owner) && self.standing(owner) != Standing::BuiltIn)
            .then_some(owner)
    }

    /// As [`Self::method_name`], but the `MoveNext` of a state machine goes by what was written: `Store::LoadAsync`.
    pub fn written_name(&self, method: MethodId) -> String {
        let name = self.state_machine_run_by(method).and_then(|machine| {
            let outermost = self.path_of(machine)?.split('/').next()?;
            let namespace = outermost.rfind('.').map_or(0, |dot| dot + 1);
            // The classes of closures lie between, and only a compiler's names start with these.
            let is_written = |class: &&str| !class.starts_with(['<', '_']) && !class.starts_with("VB$");
            let mut classes = self.path_of(machine)?[namespace..].split('/');
            let classes: Vec<_> = classes.next().into_iter().chain(classes.filter(is_written)).collect();
            Some(format!("{}::{}", classes.join("+"), self.state_machine_name(machine)?))
        });
        self.telling_namespace(self.method(method).owner) + &name.unwrap_or_else(|| self.method_name(method))
    }

    /// Whether `method` is what is left of the one whose code `move_next` has.
    pub fn is_stub_of(&self, method: MethodId, move_next: MethodId) -> bool {
        self.state_machine_run_by(move_next).is_some_and(|machine| {
            let enclosing = self.path_of(machine).and_then(|path| Some(path.rsplit_once('/')?.0));
            let name = self.method(method).def.name.replace('.', "-");
            enclosing == self.path_of(self.method(method).owner) && self.stub_name_of(machine) == Some(&name)
        })
    }

    /// Whether the method is one of the library's that lie between an async method and its caller or its resumer, or
    /// the entry point that C# adds to wait for an async `Main`.
    pub fn is_async_plumbing(&self, method: MethodId) -> bool {
        let (path, def) = (self.library_path(self.method(method).owner), &self.method(method).def);
        let is_librarys = || path.is_some_and(|path| PLUMBING.iter().any(|start| path.starts_with(start)));
        self.is_dotnet() && (def.is_entry_point && &*def.name == "<Main>" || is_librarys())
    }

    /// A field's name, or that of the variable that a state machine keeps in it: `buffer` for `<buffer>5__2`.
    pub fn written_field_name(&self, field: FieldId) -> &str {
        let (owner, name) = (self.field(field).owner, &*self.field(field).name);
        match name.strip_prefix('<').and_then(|rest| rest.split_once('>')) {
            _ if !self.is_state_machine(owner) => name,
            Some(("", "4__this")) => "this",
            Some((local, kind)) if !local.is_empty() && kind.starts_with("5__") => local,
            _ => name,
        }
    }

    /// The instruction of `move_next` that leaves its state machine in this state, just before it waits.
    pub fn await_of_state(&self, move_next: MethodId, state: i32) -> Option<u32> {
        let instructions = &self.method(move_next).def.body.as_ref()?.instructions;
        let found = instructions.windows(4).position(|run| {
            run[0].opcode.action() == Action::LoadInt32
                && run[0].operand == Operand::Int(state.into())
                && run[3].opcode.action() == Action::StoreField
                && matches!(&run[3].operand, Operand::Field(field) if &*field.name == "<>1__state")
        });
        found.map(|index| index as u32)
    }
}

#[cfg(test)]
mod tests {
    use super::{as_written, stub_name};

    #[test]
    fn reads_the_names_that_compilers_give() {
        for (made, written) in [
            ("<LoadAsync>d__3", Some("LoadAsync")),
            ("<LoadAsync>d__3`1", Some("LoadAsync")),
            ("<<Main>$>d__0", Some("<Main>$")),
            ("<<Main>g__Fetch|0_1>d", Some("Fetch")),
            ("<<<Main>$>g__Fetch|0_1>d`1", Some("Fetch")),
            ("<<Run>b__2_0>d", Some("Run (lambda)")),
            ("<System-IAsyncDisposable-DisposeAsync>d__7", Some("System.IAsyncDisposable.DisposeAsync")),
            ("VB$StateMachine_2_Load_All", Some("Load_All")),
            ("<>c__DisplayClass0_0", None),
            ("<Buffer>e__FixedBuffer", None),
            ("Enumerator", None),
        ] {
            assert_eq!(stub_name(made).map(as_written).as_deref(), written, "{made}");
        }
    }
}
