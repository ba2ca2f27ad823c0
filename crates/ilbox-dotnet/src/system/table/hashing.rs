//! The rows for hashes on Linux. Each is answered here, so OpenSSL is never loaded, and encryption stays refused.

use super::Library;
use crate::system::hashing::HashStep::{self, *};
use crate::system::row::{Param, Param::*, Row, Service, served};

pub(super) const OPEN_SSL: Library =
    Library { name: "libSystem.Security.Cryptography.Native.OpenSsl", in_runtime: true, rows: ROWS };

const fn hash(name: &'static str, params: &'static [Param], step: HashStep) -> Row {
    served(name, params, Service::Hash(step))
}

const HKDF_STEP: &[Param] = &[Long, Address, Int, Text, Address, Int, Address, Int];
const HKDF_WHOLE: &[Param] = &[Long, Address, Int, Text, Address, Int, Address, Int, Address, Int];

const ROWS: &[Row] = &[
    served("CryptoNative_EnsureOpenSslInitialized", &[], Service::Zero),
    served("CryptoNative_GetRandomBytes", &[Address, Int], Service::Random { buffer: 0, success: 1 }),
    // Algorithms
    hash("CryptoNative_EvpMd5", &[], Algorithm(1)),
    hash("CryptoNative_EvpSha1", &[], Algorithm(2)),
    hash("CryptoNative_EvpSha256", &[], Algorithm(3)),
    hash("CryptoNative_EvpSha384", &[], Algorithm(4)),
    hash("CryptoNative_EvpSha512", &[], Algorithm(5)),
    hash("CryptoNative_EvpSha3_256", &[], Algorithm(6)),
    hash("CryptoNative_EvpSha3_384", &[], Algorithm(7)),
    hash("CryptoNative_EvpSha3_512", &[], Algorithm(8)),
    hash("CryptoNative_EvpShake128", &[], Algorithm(9)),
    hash("CryptoNative_EvpShake256", &[], Algorithm(10)),
    hash("CryptoNative_EvpMdSize", &[Long], Size),
    hash("CryptoNative_GetMaxMdSize", &[], LargestSize),
    // Hashes. The library resets one that it has finished, so finishing is the same as looking.
    hash("CryptoNative_EvpMdCtxCreate", &[Long], Start),
    hash("CryptoNative_EvpMdCtxCopyEx", &[Long], Duplicate),
    hash("CryptoNative_EvpMdCtxDestroy", &[Long], Discard),
    hash("CryptoNative_EvpDigestReset", &[Long, Long], Reset),
    hash("CryptoNative_EvpDigestUpdate", &[Long, Address, Int], Append),
    hash("CryptoNative_EvpDigestCurrent", &[Long, Address, Address], Current),
    hash("CryptoNative_EvpDigestFinalEx", &[Long, Address, Address], Current),
    hash("CryptoNative_EvpDigestCurrentXOF", &[Long, Address, Int], CurrentOfLength),
    hash("CryptoNative_EvpDigestFinalXOF", &[Long, Address, Int], CurrentOfLength),
    hash("CryptoNative_EvpDigestSqueeze", &[Long, Address, Int, Address], Squeeze),
    hash("CryptoNative_EvpDigestOneShot", &[Long, Address, Int, Address, Address], Whole),
    hash("CryptoNative_EvpDigestXOFOneShot", &[Long, Address, Int, Address, Int], WholeOfLength),
    // HMAC
    hash("CryptoNative_HmacCreate", &[Address, Int, Long], StartKeyed),
    hash("CryptoNative_HmacCopy", &[Long], Duplicate),
    hash("CryptoNative_HmacDestroy", &[Long], Discard),
    hash("CryptoNative_HmacReset", &[Long], Reset),
    hash("CryptoNative_HmacUpdate", &[Long, Address, Int], Append),
    hash("CryptoNative_HmacCurrent", &[Long, Address, Address], Current),
    hash("CryptoNative_HmacFinal", &[Long, Address, Address], Current),
    hash("CryptoNative_HmacOneShot", &[Long, Address, Int, Address, Int, Address, Address], WholeKeyed),
    // Derived keys, and KMAC
    hash("CryptoNative_Pbkdf2", &[Address, Int, Address, Int, Int, Long, Address, Int], DeriveKey),
    hash("CryptoNative_HkdfExtract", HKDF_STEP, Extract),
    hash("CryptoNative_HkdfExpand", HKDF_STEP, Expand),
    hash("CryptoNative_HkdfDeriveKey", HKDF_WHOLE, ExtractAndExpand),
    served("CryptoNative_EvpKdfFree", &[Long], Service::Zero),
    hash("CryptoNative_EvpKdfFetch", &[Text, Address], FindFeature),
    hash("CryptoNative_EvpMacFetch", &[Text, Address], FindFeature),
];
