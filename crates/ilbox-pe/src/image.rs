//! The PE file around the metadata (ECMA-335 II.25): sections, the CLI header and the debug directory.

use object::LittleEndian as LE;
use object::pe::{self, ImageCor20Header, ImageDebugDirectory, ImageDosHeader};
use object::read::pe::{DataDirectories, ImageNtHeaders, SectionTable, optional_header_magic};

use crate::bytes::Bytes;
use crate::error::{Result, damaged};
use crate::metadata::SIGNATURE;
use crate::{MAX_SECTIONS, ReadError};

/// A kind of binary file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// A .NET assembly, or a Windows program.
    Pe,
    /// A Linux program.
    Elf,
    /// A macOS program.
    MachO,
    /// Debug information, portable or not.
    Pdb,
}

/// Knows a binary file by its first bytes. No IL text starts with any of them.
pub fn format(file: &[u8]) -> Option<Format> {
    match file {
        [b'M', b'Z', ..] => Some(Format::Pe),
        [0x7F, b'E', b'L', b'F', ..] => Some(Format::Elf),
        [0xCE | 0xCF, 0xFA, 0xED, 0xFE, ..] | [0xCA, 0xFE, 0xBA, 0xBE, ..] => Some(Format::MachO),
        _ if file.starts_with(SIGNATURE) || file.starts_with(b"Microsoft C/C++ MSF") => Some(Format::Pdb),
        _ => None,
    }
}

pub(crate) struct PeImage<'a> {
    file: &'a [u8],
    sections: SectionTable<'a>,
    directories: DataDirectories<'a>,
    header: &'a ImageCor20Header,
}

fn headers<Headers: ImageNtHeaders>(file: &[u8]) -> object::Result<(DataDirectories<'_>, SectionTable<'_>)> {
    let mut offset = ImageDosHeader::parse(file)?.nt_headers_offset().into();
    let (headers, directories) = Headers::parse(file, &mut offset)?;
    Ok((directories, headers.sections(file, offset)?))
}

impl<'a> PeImage<'a> {
    pub fn parse(file: &'a [u8]) -> Result<Self> {
        match format(file) {
            Some(Format::Elf) => return Err(ReadError::Native("Linux")),
            Some(Format::MachO) => return Err(ReadError::Native("macOS")),
            Some(Format::Pdb) => return Err(ReadError::Pdb),
            Some(Format::Pe) | None => {}
        }
        let (directories, sections) = optional_header_magic(file)
            .and_then(|magic| match magic {
                pe::IMAGE_NT_OPTIONAL_HDR64_MAGIC => headers::<pe::ImageNtHeaders64>(file),
                _ => headers::<pe::ImageNtHeaders32>(file),
            })
            .map_err(|error| damaged(format!("its PE headers cannot be read ({error})")))?;
        let directory =
            directories.get(pe::IMAGE_DIRECTORY_ENTRY_COM_DESCRIPTOR).ok_or(ReadError::Native("Windows"))?;
        if sections.len() > MAX_SECTIONS {
            return Err(damaged(format!("it has more than {MAX_SECTIONS} sections")));
        }
        let ends = sections.iter().map(|section| section.pe_file_range());
        let expected = ends.map(|(start, size)| u64::from(start) + u64::from(size)).max().unwrap_or(0);
        if expected > file.len() as u64 {
            return Err(ReadError::Truncated { length: file.len(), expected });
        }
        let header = directory.data(file, &sections).ok().and_then(|data| object::from_bytes(data).ok());
        let (header, _) = header.ok_or_else(|| damaged("its CLI header lies outside the file"))?;
        Ok(Self { file, sections, directories, header })
    }

    pub fn metadata(&self) -> Result<&'a [u8]> {
        let data = self.header.meta_data.data(self.file, &self.sections);
        data.map_err(|_| damaged("its metadata lies outside the file"))
    }

    /// The flags of the CLI header, the machine, and whether the file has the 64-bit layout.
    pub fn platform(&self) -> (u32, u16, bool) {
        let headers = ImageDosHeader::parse(self.file).ok().and_then(|it| {
            object::from_bytes::<pe::ImageNtHeaders32>(self.file.get(it.nt_headers_offset() as usize..)?).ok()
        });
        let machine = headers.map_or(0, |(headers, _)| headers.file_header.machine.get(LE));
        let is_wide = optional_header_magic(self.file) == Ok(pe::IMAGE_NT_OPTIONAL_HDR64_MAGIC);
        (self.header.flags.get(LE), machine, is_wide)
    }

    /// The embedded resources, each after its length.
    pub fn resources(&self) -> Option<&'a [u8]> {
        self.header.resources.data(self.file, &self.sections).ok()
    }

    /// The token of the method that starts the program, or 0.
    pub fn entry_point(&self) -> u32 {
        let is_native = self.header.flags.get(LE) & pe::COMIMAGE_FLAGS_NATIVE_ENTRYPOINT != 0;
        if is_native { 0 } else { self.header.entry_point_token_or_rva.get(LE) }
    }

    /// Whether it holds ReadyToRun code beside its IL.
    pub fn is_precompiled(&self) -> bool {
        let header = self.header.managed_native_header.data(self.file, &self.sections);
        header.is_ok_and(|header| header.starts_with(b"RTR\0"))
    }

    /// The bytes from a relative virtual address to the end of its section.
    pub fn at(&self, address: u32, what: &'static str) -> Result<Bytes<'a>> {
        let data = self.sections.pe_data_at(self.file, address);
        Ok(Bytes::new(data.ok_or_else(|| damaged(format!("{what} lies outside the file")))?, what))
    }

    /// The contents of the first entry of this type in the debug directory.
    pub fn debug_entry(&self, kind: u32) -> Option<&'a [u8]> {
        let directory = self.directories.get(pe::IMAGE_DIRECTORY_ENTRY_DEBUG)?;
        let entries: &[ImageDebugDirectory] =
            object::slice_from_all_bytes(directory.data(self.file, &self.sections).ok()?).ok()?;
        let entry = entries.iter().find(|entry| entry.typ.get(LE) == kind)?;
        self.file
            .get(entry.pointer_to_raw_data.get(LE) as usize..)?
            .get(..entry.size_of_data.get(LE) as usize)
    }
}
