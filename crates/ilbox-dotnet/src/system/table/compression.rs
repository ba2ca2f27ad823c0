//! The rows for zlib and Brotli, which are the same on every operating system.

use crate::system::row::{Effect::*, Param::*, Resource::*, Returns::*, Row, pure};

pub(super) const ROWS: &[Row] = &[
    pure("CompressionNative_Crc32", &[Int, Address, Int], Small),
    pure("CompressionNative_DeflateInit2_", &[Address, Int, Int, Int, Int, Int], Small)
        .with(Acquires(Deflater)),
    pure("CompressionNative_Deflate", &[Address, Int], Small),
    pure("CompressionNative_DeflateEnd", &[Address], Small).with(Releases(Deflater)),
    pure("CompressionNative_InflateInit2_", &[Address, Int], Small).with(Acquires(Inflater)),
    pure("CompressionNative_Inflate", &[Address, Int], Small),
    pure("CompressionNative_InflateReset2_", &[Address, Int], Small),
    pure("CompressionNative_InflateEnd", &[Address], Small).with(Releases(Inflater)),
    pure("BrotliEncoderCreateInstance", &[Callback, Callback, Address], Word).with(Acquires(BrotliEncoder)),
    pure("BrotliEncoderSetParameter", &[Address, Int, Int], Small),
    pure("BrotliEncoderCompress", &[Int, Int, Int, Long, Address, Address, Address], Small),
    pure("BrotliEncoderCompressStream", &[Address, Int, Address, Address, Address, Address, Address], Small),
    pure("BrotliEncoderHasMoreOutput", &[Address], Small),
    pure("BrotliEncoderMaxCompressedSize", &[Long], Word),
    pure("BrotliEncoderDestroyInstance", &[Address], Nothing).with(Releases(BrotliEncoder)),
    pure("BrotliDecoderCreateInstance", &[Callback, Callback, Address], Word).with(Acquires(BrotliDecoder)),
    pure("BrotliDecoderDecompress", &[Long, Address, Address, Address], Small),
    pure("BrotliDecoderDecompressStream", &[Address; 6], Small),
    pure("BrotliDecoderIsFinished", &[Address], Small),
    pure("BrotliDecoderDestroyInstance", &[Address], Nothing).with(Releases(BrotliDecoder)),
];
