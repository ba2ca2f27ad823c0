//! Walks through what a `[ParamsSource]` or an `[ArgumentsSource]` names, by running it.

use ilbox_il::{KnownType, Primitive};
use ilbox_types::{Context, MethodId, TypeId, TypeKind};

use super::code::{Op, getter, library_method};
use super::values::{Value, array_text};
use super::{Fault, Harness, construct};
use crate::bench::case::{Source, ancestor};
use crate::diagnostic::Refusal;
use crate::spelling::Spelling;

const ENUMERATOR: &str = "System.Collections.IEnumerator";

/// Of a longer text, so many UTF-16 units are shown, and then its length.
const LONGEST_TEXT: usize = 40;

/// A source that is being walked through.
pub(in crate::bench) struct Items {
    /// Stores the next item, and says whether there was one.
    advance: MethodId,
}

impl Harness<'_> {
    /// `depth` is that of the class that names the source.
    pub fn open(&mut self, source: &Source, depth: usize) -> Result<Items, Fault> {
        let (items, item, mut code) = (self.field("items"), self.field("item"), self.call_of(source, depth)?);
        let types = self.types();
        let start = library_method(types, "System.Collections.IEnumerable", "GetEnumerator")?;
        let [next, current] = ["MoveNext", "get_Current"].map(|name| library_method(types, ENUMERATOR, name));
        let (next, current, enumerable) = (next?, current?, types.method(start).owner);
        let enumerator = [Op::Field("ldsfld", items), Op::Type("castclass", types.method(next).owner)];
        code.extend([
            Op::Type("castclass", enumerable),
            Op::Method("callvirt", start),
            Op::Field("stsfld", items),
        ]);
        self.perform(code)?;
        let advance = [
            &enumerator[..],
            &[Op::Method("callvirt", next), Op::Plain("dup"), Op::Branch("brfalse", 5)],
            &enumerator,
            &[Op::Method("callvirt", current), Op::Field("stsfld", item)],
        ];
        Ok(Items { advance: self.define("Setup", TypeId::of(Primitive::Int32), advance.concat())? })
    }

    /// Pushes what the source gives, as an object.
    fn call_of(&mut self, Source { owner, name }: &Source, depth: usize) -> Result<Vec<Op>, Fault> {
        let (class, types) = (self.class, self.vm.types_mut());
        let named_by = ancestor(types, class, depth);
        let context: Context = types.context_of(named_by);
        let owner = owner.as_ref().map_or(Ok(class), |owner| types.resolve_type(owner, &context))?;
        let method = getter(types, owner, name).or_else(|| getter(types, owner, &format!("get_{name}")));
        let method = method.ok_or_else(|| {
            let owner = types.type_name(owner);
            Refusal::new(format!("{owner} has no public property `{name}`, or method that takes nothing"))
        })?;
        let (signature, enumerable) =
            (types.signature(method)?, types.library_type("System.Collections.IEnumerable", &[])?);
        if signature.returns != TypeId::OBJECT && !types.is_assignable(signature.returns, enumerable) {
            return Err(Refusal::new(format!("the source `{name}` is no IEnumerable")).into());
        }
        let mut code = match (signature.has_this, owner == class) {
            (false, _) => vec![Op::Method("call", method)],
            (true, true) => [&self.instance()?[..], &[Op::Method("callvirt", method)]].concat(),
            (true, false) => vec![construct(types, owner)?, Op::Method("callvirt", method)],
        };
        code.push(Op::Type("box", signature.returns));
        Ok(code)
    }

    /// Moves on to the next item, if there is one.
    pub fn advance(&mut self, items: &Items) -> Result<bool, Fault> {
        Ok(self.run(items.advance, 1)?.0 as i32 != 0)
    }

    /// The item will not be used.
    pub fn drop_item(&mut self) -> Result<(), Fault> {
        self.dispose("item")
    }

    pub fn close(&mut self, _: Items) -> Result<(), Fault> {
        self.dispose("items")
    }

    fn dispose(&mut self, name: &str) -> Result<(), Fault> {
        let (field, dispose) =
            (self.field(name), library_method(self.types(), "System.IDisposable", "Dispose")?);
        let (object, disposable) = (self.vm.static_object(field, 0), self.types().method(dispose).owner);
        if object.is_some_and(|(object, _)| self.types().is_assignable(object.ty, disposable)) {
            let load = [Op::Field("ldsfld", field), Op::Type("castclass", disposable)];
            self.perform([&load[..], &[Op::Method("callvirt", dispose)]].concat())?;
        }
        Ok(())
    }

    /// How many parts the item has, if it is an `object[]`.
    pub fn parts(&mut self) -> Option<usize> {
        let item = self.field("item");
        let (item, _) = self.vm.static_object(item, 0)?;
        let row = self.types().vector_of(TypeId::OBJECT).ok()?;
        item.length.filter(|_| self.types().is_assignable(item.ty, row)).map(|length| length as usize)
    }

    /// The item, or a part of it. Its text is empty, unless `is_shown` or it needs no code to be run.
    pub fn value(&mut self, part: Option<usize>, is_shown: bool) -> Result<Value, Fault> {
        let mut field = self.field("item");
        if let Some(index) = part {
            let row =
                [Op::Field("ldsfld", field), Op::Type("castclass", self.types().vector_of(TypeId::OBJECT)?)];
            field = self.field("part");
            self.perform(
                [&row[..], &[Op::int(index), Op::Plain("ldelem.ref"), Op::Field("stsfld", field)]].concat(),
            )?;
        }
        let Some((object, payload)) = self.vm.static_object(field, size_of::<u64>()) else {
            return Ok(Value::null());
        };
        let bits = payload.try_into().map_or(0, u64::from_le_bytes);
        if let Some(number) = Value::number(self.types(), object.ty, bits) {
            return Ok(number);
        }
        let load = Op::Field("ldsfld", field);
        let text = match (self.types().kind(object.ty), object.length) {
            (TypeKind::Vector(element), Some(length)) => array_text(self.types(), element, length as usize),
            _ if is_shown => self.text_of(load.clone(), object.ty)?,
            _ => String::new(),
        };
        Ok(Value {
            text,
            ty: Some(object.ty),
            bits: None,
            push: vec![load, Op::Type("unbox.any", object.ty)],
        })
    }

    /// What the object's `ToString` gives.
    fn text_of(&mut self, load: Op, ty: TypeId) -> Result<String, Fault> {
        let (field, types) = (self.field("text"), self.vm.types_mut());
        let to_string = library_method(types, KnownType::Object.path(), "ToString")?;
        let is_type = types.known_type(KnownType::Type, &[]).is_ok_and(|it| types.is_assignable(ty, it));
        let own_name = types.type_name(ty);
        self.perform(vec![load, Op::Method("callvirt", to_string), Op::Field("stsfld", field)])?;
        let Some((text, payload)) = self.vm.static_object(field, usize::MAX) else {
            return Ok("null".into());
        };
        // The length comes before the units.
        let units = payload.as_chunks().0.iter().skip(2).take(text.length.unwrap_or(0) as usize);
        let units: Vec<_> = units.map(|&unit| u16::from_le_bytes(unit)).collect();
        let whole = String::from_utf16_lossy(&units);
        Ok(if is_type || whole == own_name {
            Spelling::CSharp.type_name(&whole)
        } else if units.len() > LONGEST_TEXT {
            format!("{}... [{}]", whole.chars().take(LONGEST_TEXT).collect::<String>(), units.len())
        } else {
            whole
        })
    }

    /// Walks to an item, and gives it or its part. The source stays open until that has been used.
    pub(super) fn walk_to(
        &mut self,
        items: &Items,
        index: usize,
        part: Option<usize>,
    ) -> Result<Value, Fault> {
        for passed in 0..=index {
            if passed > 0 {
                self.drop_item()?;
            }
            if !self.advance(items)? {
                return Err(Refusal::new("a source gave fewer values than it did at first".into()).into());
            }
        }
        self.value(part, false)
    }
}
