//! The hash functions, behind one interface.

use digest::core_api::BlockSizeUser;
use digest::{Digest, ExtendableOutput, Mac, XofReader};
use hkdf::SimpleHkdf;
use hmac::SimpleHmac;

/// A hash in progress.
pub(super) trait State: Send {
    fn append(&mut self, bytes: &[u8]);

    /// Writes the hash of what has been appended, as far as there is room.
    fn current(&self, room: &mut [u8]);

    /// Writes the next part of an output of any length. A hash of one length has only the first.
    fn squeeze(&mut self, room: &mut [u8]) {
        self.current(room);
    }

    fn duplicate(&self) -> Box<dyn State>;
}

/// The parts of PBKDF2: a password, a salt, the number of rounds, and room for the key.
type DeriveKey = fn(&[u8], &[u8], u32, &mut [u8]) -> Option<()>;

/// The parts of HKDF's second step: a key, what it is for, and room for the longer key.
type ExpandKey = fn(&[u8], &[u8], &mut [u8]) -> Option<()>;

pub(super) struct Algorithm {
    pub name: &'static str,
    /// The bytes of a hash, or 0 if the caller chooses.
    pub size: usize,
    pub start: fn() -> Box<dyn State>,
    /// Starts an HMAC.
    pub start_keyed: fn(&[u8]) -> Option<Box<dyn State>>,
    pub derive_key: DeriveKey,
    pub expand_key: ExpandKey,
}

/// The table of native functions numbers them from 1.
pub(super) static ALGORITHMS: [Algorithm; 10] = [
    fixed::<md5::Md5>("MD5", 16),
    fixed::<sha1::Sha1>("SHA1", 20),
    fixed::<sha2::Sha256>("SHA256", 32),
    fixed::<sha2::Sha384>("SHA384", 48),
    fixed::<sha2::Sha512>("SHA512", 64),
    fixed::<sha3::Sha3_256>("SHA3-256", 32),
    fixed::<sha3::Sha3_384>("SHA3-384", 48),
    fixed::<sha3::Sha3_512>("SHA3-512", 64),
    extendable::<sha3::Shake128>("SHAKE128"),
    extendable::<sha3::Shake256>("SHAKE256"),
];

trait Function: Digest + BlockSizeUser + Clone + Send + Sync + 'static {}

impl<D: Digest + BlockSizeUser + Clone + Send + Sync + 'static> Function for D {}

const fn fixed<D: Function>(name: &'static str, size: usize) -> Algorithm {
    Algorithm {
        name,
        size,
        start: || Box::new(Plain(D::new())),
        start_keyed: |key| Some(Box::new(SimpleHmac::<D>::new_from_slice(key).ok()?)),
        derive_key: |password, salt, rounds, key| {
            pbkdf2::pbkdf2::<SimpleHmac<D>>(password, salt, rounds, key).ok()
        },
        expand_key: |key, purpose, room| SimpleHkdf::<D>::from_prk(key).ok()?.expand(purpose, room).ok(),
    }
}

const fn extendable<X>(name: &'static str) -> Algorithm
where
    X: ExtendableOutput<Reader: Clone + Send> + Default + Clone + Send + 'static,
{
    Algorithm {
        name,
        size: 0,
        start: || Box::new(Extendable { absorbed: X::default(), reader: None }),
        start_keyed: |_| None,
        derive_key: |_, _, _, _| None,
        expand_key: |_, _, _| None,
    }
}

fn fill(room: &mut [u8], hash: &[u8]) {
    room.iter_mut().zip(hash).for_each(|(place, &byte)| *place = byte);
}

struct Plain<D>(D);

impl<D: Function> State for Plain<D> {
    fn append(&mut self, bytes: &[u8]) {
        self.0.update(bytes);
    }

    fn current(&self, room: &mut [u8]) {
        fill(room, &self.0.clone().finalize());
    }

    fn duplicate(&self) -> Box<dyn State> {
        Box::new(Plain(self.0.clone()))
    }
}

impl<D: Function> State for SimpleHmac<D> {
    fn append(&mut self, bytes: &[u8]) {
        self.update(bytes);
    }

    fn current(&self, room: &mut [u8]) {
        fill(room, &self.clone().finalize().into_bytes());
    }

    fn duplicate(&self) -> Box<dyn State> {
        Box::new(self.clone())
    }
}

struct Extendable<X: ExtendableOutput> {
    absorbed: X,
    reader: Option<X::Reader>,
}

impl<X: ExtendableOutput<Reader: Clone + Send> + Clone + Send + 'static> State for Extendable<X> {
    fn append(&mut self, bytes: &[u8]) {
        self.absorbed.update(bytes);
    }

    fn current(&self, room: &mut [u8]) {
        self.absorbed.clone().finalize_xof_into(room);
    }

    fn squeeze(&mut self, room: &mut [u8]) {
        self.reader.get_or_insert_with(|| self.absorbed.clone().finalize_xof()).read(room);
    }

    fn duplicate(&self) -> Box<dyn State> {
        Box::new(Extendable { absorbed: self.absorbed.clone(), reader: self.reader.clone() })
    }
}
