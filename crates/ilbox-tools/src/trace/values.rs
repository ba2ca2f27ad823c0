//! Reads the values and the frames of a paused program.

use ilbox_compile::Kind;
use ilbox_heap::{Address, HEADER_SIZE, STRING_DATA_OFFSET, Space, Word};
use ilbox_il::{COMPILER_HELPERS, Primitive};
use ilbox_types::{LayoutRule, Storage, TypeId, TypeKind};
use ilbox_vm::{BlockClass, Holder, Inspector, ObjectView, ValueView};
use rustc_hash::FxHashMap;

use super::census::Census;
use super::listings::{Listings, is_in_library};
use super::records::{FrameRecord, LeftOut, Link, MAX_ROOTS, Name, Roots, Value, Variable};
use super::words::{address, clipped, method_name, number, quoted, type_name, word};

/// The most arguments, locals or stack values that one frame shows.
pub(super) const MAX_VARIABLES: usize = 64;
/// The most fields that are written for one struct, and how deep they may nest.
const MAX_FIELDS: usize = 8;
const DEEPEST_VALUE: usize = 3;
const MAX_PINNED_ADDRESSES: usize = 4096;
/// Where a system puts memory. A native integer in this range reads better in hexadecimal.
const LIKELY_ADDRESSES: std::ops::Range<u64> = 1 << 32..1 << 48;

/// A field of a class or a struct.
pub(super) struct Member {
    pub name: String,
    /// From the first field byte.
    pub offset: usize,
    pub size: usize,
    pub ty: TypeId,
}

/// Turns bytes into records. What it is asked about an object is in `objects.rs`, and so on.
pub(super) struct Reader<'a, 'vm, 'io> {
    pub program: &'a mut Inspector<'vm, 'io>,
    pub census: &'a mut Census,
    pub listings: &'a mut Listings,
    /// The numbers that were once the address of a pinned object. They outlive the pin.
    pub addresses: &'a mut FxHashMap<Address, String>,
    /// The objects that the values which were read lead to.
    pub sighted: Vec<ObjectView>,
}

impl Reader<'_, '_, '_> {
    pub fn frame(&mut self, level: usize, shows_library: bool) -> Option<FrameRecord> {
        let (method, index) = self.program.position(level)?;
        let instruction = self.listings.instruction(self.program.types(), method, index);
        if !shows_library && is_in_library(self.program.types(), method) {
            return Some(FrameRecord { instruction, is_hidden: true, ..FrameRecord::default() });
        }
        let view = self.program.frame(level, MAX_VARIABLES)?;
        let top = view.stack.len().saturating_sub(MAX_VARIABLES);
        let [arguments, locals] =
            self.program.variable_counts(level).map(|all| all.saturating_sub(MAX_VARIABLES));
        Some(FrameRecord {
            instruction,
            left_out: LeftOut { arguments, locals, stack: top },
            is_hidden: false,
            arguments: self.variables(&view.arguments, Some("argument")),
            locals: self.variables(&view.locals, Some("local")),
            stack: self.variables(&view.stack[top..], None),
        })
    }

    fn variables(&mut self, views: &[ValueView], noun: Option<&str>) -> Vec<Variable> {
        let variable = |(index, view): (usize, &ValueView)| {
            let name = noun.map_or_else(String::new, |noun| variable_name(view, noun, index));
            let (type_name, value) = match view.ty.or_else(|| self.type_of(view.kind)) {
                Some(ty) => (type_name(self.program.types(), ty), self.value(ty, &view.bytes)),
                None => (String::new(), Value::plain("null")),
            };
            Variable { name, type_name, value }
        };
        views.iter().take(MAX_VARIABLES).enumerate().map(variable).collect()
    }

    fn type_of(&mut self, kind: Kind) -> Option<TypeId> {
        Some(match kind {
            Kind::Int32 => TypeId::of(Primitive::Int32),
            Kind::Int64 => TypeId::of(Primitive::Int64),
            Kind::NativeInt => TypeId::of(Primitive::NativeInt),
            Kind::Float32 => TypeId::of(Primitive::Float32),
            Kind::Float64 => TypeId::of(Primitive::Float64),
            Kind::Null => return None,
            Kind::Reference(ty) if self.program.types().is_value_type(ty) => TypeId::OBJECT,
            Kind::Reference(ty) | Kind::Block(ty) | Kind::Struct(ty) => ty,
            Kind::Pointer(ty) | Kind::ReadOnlyPointer(ty) => self.program.types().byref_to(ty).ok()?,
        })
    }

    /// The value of type `ty` that lies at the start of `bytes`.
    pub fn value(&mut self, ty: TypeId, bytes: &[u8]) -> Value {
        self.nested_value(ty, bytes, DEEPEST_VALUE)
    }

    fn nested_value(&mut self, ty: TypeId, bytes: &[u8], depth: usize) -> Value {
        match self.program.types().storage(ty) {
            Storage::Void => Value::default(),
            Storage::Primitive(primitive) => Value::plain(
                self.pinned_address(primitive, bytes).unwrap_or_else(|| number(primitive, bytes)),
            ),
            Storage::Reference => self.reference(address(bytes)),
            Storage::Pointer => self.pointer(address(bytes), ty),
            Storage::Block => self.block(Word::from_bits(word(bytes)), depth),
            Storage::Struct => self.structure(ty, bytes, depth),
        }
    }

    /// `{X = 1, Y = 2}`
    pub fn structure(&mut self, ty: TypeId, bytes: &[u8], depth: usize) -> Value {
        let Some(depth) = depth.checked_sub(1) else { return Value::plain("{...}") };
        let (mut members, mut texts, mut targets) = (self.members(ty, 2 * MAX_FIELDS), vec![], vec![]);
        self.keep_telling_members(ty, bytes, &mut members);
        for member in members.iter().take(MAX_FIELDS) {
            let value = self.nested_value(member.ty, bytes.get(member.offset..).unwrap_or_default(), depth);
            texts.push(format!("{} = {}", member.name, value.text));
            targets.extend(value.targets);
        }
        texts.extend((members.len() > MAX_FIELDS).then(|| "...".into()));
        Value { text: clipped(&format!("{{{}}}", texts.join(", "))), targets }
    }

    /// The first instance fields of a type, in the order of declaration.
    pub fn members(&mut self, ty: TypeId, most: usize) -> Vec<Member> {
        let types = self.program.types();
        let Ok(layout) = types.instance_layout(ty) else { return Vec::new() };
        let member = |&field| {
            let (ty, offset) = (types.field_type(field).ok()?, types.field_offset(field).ok()? as usize);
            let size = types.value_layout(ty).ok()?.size as usize;
            Some(Member { name: clipped(&types.field(field).name), offset, size, ty })
        };
        let members: Vec<_> = layout.fields.iter().take(most).filter_map(member).collect();
        match (layout.rule, &members[..]) {
            (LayoutRule::InlineArray { length }, &[Member { size, ty, .. }]) => (0..length as usize)
                .take(most)
                .map(|index| Member { name: format!("[{index}]"), offset: index * size, size, ty })
                .collect(),
            _ => members,
        }
    }

    /// Says where a number points, if it is an address that a pinned handle gave out.
    pub fn pinned_address(&mut self, primitive: Primitive, bytes: &[u8]) -> Option<String> {
        let address = address(bytes);
        if primitive.size() != 8 || primitive.is_float() {
            return None;
        }
        if let Some(known) = self.addresses.get(&address) {
            return Some(known.clone());
        }
        let Some(object) = self.program.object_containing(address) else {
            return self.unmanaged_address(primitive, address);
        };
        let text = format!("address of {}", self.inside(object, address));
        if self.addresses.len() < MAX_PINNED_ADDRESSES {
            self.addresses.insert(address, text.clone());
        }
        Some(text)
    }

    /// What a trusted program's native integer points at, if it can be an address.
    fn unmanaged_address(&mut self, primitive: Primitive, address: Address) -> Option<String> {
        let is_native = matches!(primitive, Primitive::NativeInt | Primitive::NativeUInt);
        (is_native && self.program.types().is_dotnet()).then_some(())?;
        let place = self.place_outside_heap(address).map(|place| format!("address of {place}"));
        place.or_else(|| {
            LIKELY_ADDRESSES.contains(&(address.get() as u64)).then(|| format!("{:#x}", address.get()))
        })
    }

    /// A static, a variable or the memory of `localloc`, with how far into it.
    fn place_outside_heap(&mut self, address: Address) -> Option<String> {
        let (name, offset) = if let Some((field, offset)) = self.program.static_containing(address) {
            (self.static_name(field), offset)
        } else if let Some(offset) = self.program.stack_allocation_containing(address) {
            ("(stackalloc)".into(), offset)
        } else {
            self.program.is_in_frames(address).then(|| self.variable_containing(address))??
        };
        Some(if offset == 0 { name } else { format!("{name}+{offset}") })
    }

    fn inside(&mut self, object: ObjectView, address: Address) -> String {
        format!(
            "{}{:+}",
            self.census.identify(object).name,
            address.get() as i64 - object.address.get() as i64
        )
    }

    pub fn reference(&mut self, address: Address) -> Value {
        let Some(object) = self.program.object_containing(address) else { return Value::plain("null") };
        let name = self.sight(object);
        let text = match self.string(object) {
            Some(literal) if object.space == Space::Immortal => literal,
            _ => name.to_string(),
        };
        Value { text, targets: vec![name] }
    }

    fn sight(&mut self, object: ObjectView) -> Name {
        self.sighted.push(object);
        self.census.identify(object).name
    }

    /// The text of an object that is a string.
    pub fn string(&self, object: ObjectView) -> Option<String> {
        let length = object.length.filter(|_| object.ty == TypeId::STRING)? as usize;
        Some(quoted(
            self.program.bytes(object.address).get(HEADER_SIZE + STRING_DATA_OFFSET..)?.get(..2 * length)?,
        ))
    }

    pub fn pointer(&mut self, address: Address, ty: TypeId) -> Value {
        if address == Address::NULL {
            return Value::plain("null");
        }
        if let Some(object) = self.program.object_containing(address) {
            return Value {
                text: format!("&{}", self.inside(object, address)),
                targets: vec![self.sight(object)],
            };
        }
        let place = self.place_outside_heap(address).unwrap_or_else(|| match self.program.types().kind(ty) {
            TypeKind::ByRef(target) if self.program.types().is_block_literal(target) => {
                format!("({})", self.block_kind(BlockClass::Stack, target))
            }
            _ if self.program.types().is_dotnet() && !self.program.is_in_frames(address) => {
                format!("(native memory at {:#x})", address.get())
            }
            _ => "(a temporary)".into(),
        });
        Value::plain(format!("&{place}"))
    }

    fn static_name(&mut self, field: ilbox_types::FieldId) -> String {
        let types = self.program.types();
        let (owner, name) = (types.field(field).owner, clipped(&types.field(field).name));
        // Its name is a hash of its bytes.
        if types.simple_name(owner).starts_with(COMPILER_HELPERS) && name.len() >= 64 {
            "(constant data)".into()
        } else if types.global_type(types.scope(owner)) == Some(owner) {
            name
        } else {
            format!("{}::{name}", type_name(types, owner))
        }
    }

    pub fn variable_containing(&mut self, address: Address) -> Option<(String, usize)> {
        let (level, name, offset) = self.program.variable_containing(address)?;
        let mut name = clipped(&name);
        if level + 1 < self.program.depth() {
            let (method, _) = self.program.position(level)?;
            name = format!("{}.{name}", method_name(self.program.types(), method));
        }
        Some((name, offset))
    }

    /// The roots that lead into the collected heap.
    pub fn roots(&mut self) -> Roots {
        let (program, mut first, mut count) = (&*self.program, Vec::new(), 0);
        program.for_each_root(|target, holder| {
            let target = program.view_of(target);
            if target.space != Space::Immortal {
                first.extend((count < MAX_ROOTS).then(|| (holder(), target)));
                count += 1;
            }
        });
        let (holders, targets): (Vec<_>, Vec<_>) = first.into_iter().unzip();
        let labelled = self.root_labels(holders).into_iter().zip(targets);
        Roots { listed: labelled.map(|(label, it)| Link { label, target: self.sight(it) }).collect(), count }
    }

    /// `list in Main`, `static Program::cache`
    pub fn root_labels(&mut self, holders: Vec<Holder>) -> Vec<String> {
        let mut methods = FxHashMap::default();
        let label = |holder| match holder {
            Holder::Frame { thread, method, variable, is_pinned, .. } => {
                let method =
                    methods.entry(method).or_insert_with(|| method_name(self.program.types(), method));
                let pinned = if is_pinned { " (pinned)" } else { "" };
                let on = (thread != self.program.thread()).then(|| self.program.thread_name(thread));
                let on = on.map(|name| clipped(&format!(", on {name}"))).unwrap_or_default();
                [&clipped(variable.as_deref().unwrap_or("a temporary")), pinned, " in ", method, &on].concat()
            }
            Holder::Static(field) => format!("static {}", self.static_name(field)),
            Holder::ThreadStatic(field, thread) => {
                let thread = clipped(&self.program.thread_name(thread).to_string());
                format!("static {} of {thread}", self.static_name(field))
            }
            Holder::Heap(ilbox_heap::RootKind::Finalizer) => "the finalizer queue".into(),
            Holder::Heap(ilbox_heap::RootKind::Immortal) => "static data".into(),
            Holder::Heap(kind) => format!("a {}", kind.name()),
        };
        holders.into_iter().map(label).collect()
    }
}

pub(super) fn variable_name(view: &ValueView, noun: &str, index: usize) -> String {
    view.name.as_deref().map_or_else(|| format!("{noun} {index}"), clipped)
}
