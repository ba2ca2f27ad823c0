// Every hash function, at once and in pieces, with and without a key, and the keys derived from them.
using System;
using System.IO;
using System.Linq;
using System.Security.Cryptography;
using static Meter;

byte[] data = [.. Enumerable.Range(0, 1000).Select(i => (byte)(i * 7))], key = data[..20], longKey = data[..300];
HashAlgorithmName[] names =
[
    HashAlgorithmName.MD5, HashAlgorithmName.SHA1, HashAlgorithmName.SHA256, HashAlgorithmName.SHA384,
    HashAlgorithmName.SHA512, HashAlgorithmName.SHA3_256, HashAlgorithmName.SHA3_384, HashAlgorithmName.SHA3_512,
];

foreach (HashAlgorithmName name in names)
{
    Hash($"{name}", () => CryptographicOperations.HashData(name, data));
    Hash($"{name} of nothing", () => CryptographicOperations.HashData(name, []));
    Hash($"{name} of a stream", () => CryptographicOperations.HashData(name, new MemoryStream(data)));
    Hash($"{name} with a key", () => CryptographicOperations.HmacData(name, key, data));
    Hash($"{name} with no key", () => CryptographicOperations.HmacData(name, key[..0], data));
    Hash($"{name} in pieces", () => InPieces(IncrementalHash.CreateHash(name)));
    Hash($"{name} in pieces with a key", () => InPieces(IncrementalHash.CreateHMAC(name, longKey)));
    Hash($"{name} HKDF", () => HKDF.DeriveKey(name, key, 100, longKey, data[..5]));
    Hash($"{name} HKDF in steps", () => HKDF.Expand(name, HKDF.Extract(name, key), 33));
    if (name != HashAlgorithmName.MD5) Hash($"{name} PBKDF2", () => Rfc2898DeriveBytes.Pbkdf2(key, data, 9, name, 70));
}

Hash("an object", () => { using var sha = SHA256.Create(); return sha.ComputeHash(data); });
Hash("a keyed object", () => { using var hmac = new HMACSHA512(key); return hmac.ComputeHash(data); });
Hash("in place", () => { byte[] bytes = data[..64]; SHA512.HashData(bytes, bytes); return bytes; });
Hash("SHAKE128", () => Shake128.HashData(data, 200));
Hash("SHAKE256", () =>
{
    using var shake = new Shake256();
    shake.AppendData(data);
    using Shake256 copy = shake.Clone();
    return [.. shake.GetCurrentHash(5), .. copy.GetHashAndReset(300), .. copy.GetHashAndReset(0)];
});
Print(SP800108HmacCounterKdf.DeriveBytes(key, HashAlgorithmName.SHA256, "label", "context", 8));
Print(Thrown(() => SHA1.HashData(data, new byte[19])), Thrown(() => IncrementalHash.CreateHash(new("none"))));

static void Hash(string name, Func<byte[]> work) => Both(name, () => Convert.ToHexString(work()));

byte[] InPieces(IncrementalHash hash)
{
    using (hash)
    {
        hash.AppendData(data, 0, 333);
        using IncrementalHash copy = hash.Clone();
        hash.AppendData(data, 333, 667);
        byte[] current = hash.GetCurrentHash(), whole = hash.GetHashAndReset();
        return [.. current, .. whole, .. hash.GetHashAndReset(), .. copy.GetHashAndReset(), .. copy.GetCurrentHash()];
    }
}
