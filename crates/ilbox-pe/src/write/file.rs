//! The least PE file that holds some metadata (ECMA-335 II.24 and II.25): one section, whose addresses are offsets.

use super::Writer;
use crate::metadata::SIGNATURE;
use crate::schema::{Column, TABLES, Table, Token};

const PE_HEADER: usize = 0x40;
const OPTIONAL_HEADER: usize = PE_HEADER + 24;
const OPTIONAL_HEADER_BYTES: usize = 224;
const SECTION_HEADER: usize = OPTIONAL_HEADER + OPTIONAL_HEADER_BYTES;
const CLI_HEADER: usize = 0x200;
const CLI_HEADER_BYTES: usize = 72;
pub(super) const DATA_ADDRESS: usize = CLI_HEADER + CLI_HEADER_BYTES;

const ALL_HEAPS_WIDE: u8 = 7;

fn words(words: &[usize]) -> Vec<u8> {
    words.iter().flat_map(|&word| (word as u32).to_le_bytes()).collect()
}

fn padded(bytes: &[u8]) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    bytes.resize(bytes.len().next_multiple_of(4), 0);
    bytes
}

impl Writer {
    pub(super) fn file(&self) -> Vec<u8> {
        const I386_WITH_ONE_SECTION: usize = 0x1_014C;
        const PE32: usize = 0x10B;
        const IL_ONLY: usize = 1;
        let (data, metadata) = (padded(&self.data), self.metadata());
        let size = CLI_HEADER_BYTES + data.len() + metadata.len();
        let metadata_address = DATA_ADDRESS + data.len();
        let entry_point = self.entry_point as usize;
        let parts = [
            (0, b"MZ".to_vec()),
            (PE_HEADER - 4, words(&[PE_HEADER])),
            (
                PE_HEADER,
                [&b"PE\0\0"[..], &words(&[I386_WITH_ONE_SECTION, 0, 0, 0, OPTIONAL_HEADER_BYTES])].concat(),
            ),
            (OPTIONAL_HEADER, words(&[PE32])),
            // The number of directories, and the one that leads to the CLI header.
            (OPTIONAL_HEADER + 92, words(&[16])),
            (OPTIONAL_HEADER + 208, words(&[CLI_HEADER, CLI_HEADER_BYTES])),
            (SECTION_HEADER + 8, words(&[size, CLI_HEADER, size, CLI_HEADER])),
            (
                CLI_HEADER,
                words(&[CLI_HEADER_BYTES, 0, metadata_address, metadata.len(), IL_ONLY, entry_point]),
            ),
            (DATA_ADDRESS, data),
            (metadata_address, metadata),
        ];
        parts.into_iter().fold(Vec::new(), |mut file, (offset, part)| {
            file.resize(offset, 0);
            file.extend(part);
            file
        })
    }

    fn metadata(&self) -> Vec<u8> {
        const VERSION: &[u8] = b"v4.0.30319\0\0";
        let streams = [
            ("#-\0", self.table_stream()),
            ("#Strings\0", self.strings.bytes.clone()),
            ("#US\0", self.user_strings.bytes.clone()),
            ("#Blob\0", self.blobs.bytes.clone()),
            ("#GUID\0", vec![0; 16]),
        ]
        .map(|(name, contents)| (padded(name.as_bytes()), padded(&contents)));
        let mut bytes =
            [SIGNATURE, &words(&[0x1_0001, 0, VERSION.len()]), VERSION, &words(&[streams.len() << 16])]
                .concat();
        let mut start = bytes.len() + streams.iter().map(|(name, _)| 8 + name.len()).sum::<usize>();
        for (name, contents) in &streams {
            bytes.extend(words(&[start, contents.len()]).iter().chain(name));
            start += contents.len();
        }
        bytes.extend(streams.into_iter().flat_map(|(_, contents)| contents));
        bytes
    }

    fn table_stream(&self) -> Vec<u8> {
        let tables = self.listed_tables();
        let rows = |table: Table| tables.get(&table).map_or(&[][..], Vec::as_slice);
        let present = TABLES.iter().filter(|(table, _)| !rows(*table).is_empty());
        let mask = present.clone().fold(0_u64, |mask, (table, _)| mask | 1 << *table as u32);
        let mut bytes = [&[0, 0, 0, 0, 2, 0, ALL_HEAPS_WIDE, 1][..], &mask.to_le_bytes(), &[0; 8]].concat();
        bytes.extend(present.clone().flat_map(|(table, _)| words(&[rows(*table).len()])));
        for &(table, columns) in present {
            let is_wide = |column: &Column| column.is_wide(ALL_HEAPS_WIDE, |table| rows(table).len() as u32);
            let widths: Vec<_> = columns.iter().map(|column| if is_wide(column) { 4 } else { 2 }).collect();
            for cells in rows(table) {
                for ((&column, &width), &cell) in columns.iter().zip(&widths).zip(cells) {
                    let names_row = matches!(column, Column::Index(_) | Column::Coded(_));
                    let stored = if names_row { column.encode(Token(cell)).unwrap_or(0) } else { cell };
                    bytes.extend(stored.to_le_bytes().into_iter().take(width));
                }
            }
        }
        bytes
    }
}
