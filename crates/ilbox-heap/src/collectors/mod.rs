//! Collectors: the policy. The rest of the crate, the core, knows of generations only as labels on regions, cards
//! and finalizers.
//!
//! A collector says when to collect, refills the allocation context, collects, lists its spaces and has the slow
//! half of the write barrier. Those are the public methods of [`Generational`]; the core calls nothing else here.
//! None is on the fast path. What is alive is not a collector's to say: it gives the core's rules a `Tracer`.

mod generational;

pub(crate) use generational::Generational;
