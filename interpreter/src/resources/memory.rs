//! A running shader's view of the resources: either the resources themselves, or a log over them.
//!
//! Thread groups run at the same time by each writing to a log of its own. The logs are then applied in the groups'
//! order. That gives what running them in turn would have, unless a group has read what an earlier one wrote.

use rustc_hash::FxHashMap;

use super::{Resource, Resources, Texel};
use crate::MAX_MEMORY_BYTES;

/// A log has a bit for each byte of a line.
const LINE_BYTES: u32 = u64::BITS;

/// Work that touches more is not worth doing twice.
const MAX_LOGGED_LINES: usize = 1 << 16;

/// A scalar within the limit of its resource.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Location {
    pub resource: u32,
    pub address: u32,
    pub size: u32,
}

pub(crate) struct OutOfMemory;

pub(crate) enum Memory<'m, 's> {
    Direct(&'m mut Resources<'s>),
    Logged(&'m Resources<'s>, &'m mut Log),
}

/// A resource, and the index of a line in it.
type LineId = (u32, u32);

#[derive(Default)]
pub(crate) struct Log {
    lines: FxHashMap<LineId, Line>,
    has_overflowed: bool,
}

struct Line {
    bytes: [u8; LINE_BYTES as usize],
    written: u64,
    /// The bytes that were read before they were written.
    read: u64,
}

/// The bytes that earlier logs have written since the later ones began.
#[derive(Default)]
pub(crate) struct Written(FxHashMap<LineId, u64>);

impl<'s> Memory<'_, 's> {
    pub fn resources(&self) -> &Resources<'s> {
        match self {
            Self::Direct(resources) => resources,
            Self::Logged(resources, _) => resources,
        }
    }

    pub fn load(&mut self, location: Location) -> u64 {
        match self {
            Self::Logged(resources, log) if resources.list[location.resource as usize].is_writable => {
                let Some((line, start, mask)) = log.line(resources, location) else { return 0 };
                line.read |= mask & !line.written;
                little_endian(&line.bytes[start..][..location.size as usize])
            }
            _ => self.resources().list[location.resource as usize].load(location.address, location.size),
        }
    }

    pub fn store(&mut self, location: Location, bits: u64) -> Result<(), OutOfMemory> {
        match self {
            Self::Direct(resources) => resources.store(location, bits),
            Self::Logged(resources, log) => {
                let (line, start, mask) = log.line(resources, location).ok_or(OutOfMemory)?;
                line.written |= mask;
                let size = location.size as usize;
                line.bytes[start..][..size].copy_from_slice(&bits.to_le_bytes()[..size]);
                Ok(())
            }
        }
    }

    /// None outside the texture.
    pub fn texel(&mut self, resource: u32, level: u32, coordinate: [i32; 3]) -> Option<Texel> {
        let held = self.resources().get(resource)?;
        if !held.is_writable {
            return held.texel(level, coordinate);
        }
        let texture = held.texture?;
        let start = texture.address(level, coordinate)?;
        Some(texture.texel(|offset, size| self.load(Location { resource, address: start + offset, size })))
    }
}

#[inline]
fn little_endian(bytes: &[u8]) -> u64 {
    match bytes.try_into() {
        Ok(word) => u32::from_le_bytes(word).into(),
        Err(_) => bytes.iter().rfold(0, |bits, &byte| bits << 8 | u64::from(byte)),
    }
}

impl Resource {
    /// Of those that have been written. The rest are zeros.
    #[inline]
    fn bytes_at(&self, address: u32, size: u32) -> &[u8] {
        let rest = self.bytes.get(address as usize..).unwrap_or_default();
        &rest[..rest.len().min(size as usize)]
    }

    #[inline]
    pub fn load(&self, address: u32, size: u32) -> u64 {
        little_endian(self.bytes_at(address, size))
    }
}

impl Resources<'_> {
    pub(super) fn store(
        &mut self,
        Location { resource, address, size }: Location,
        bits: u64,
    ) -> Result<(), OutOfMemory> {
        let range = address as usize..address as usize + size as usize;
        self.grow(resource, range.end)?[range].copy_from_slice(&bits.to_le_bytes()[..size as usize]);
        Ok(())
    }

    fn grow(&mut self, resource: u32, length: usize) -> Result<&mut [u8], OutOfMemory> {
        let bytes = &mut self.list[resource as usize].bytes;
        if let Some(more) = length.checked_sub(bytes.len()) {
            self.allocated =
                Some(self.allocated + more).filter(|&total| total <= MAX_MEMORY_BYTES).ok_or(OutOfMemory)?;
            bytes.resize(length, 0);
        }
        Ok(bytes)
    }
}

impl Log {
    /// The line that holds a scalar, with the scalar's start and bytes in it. There is none once the log is given up.
    fn line(&mut self, resources: &Resources<'_>, location: Location) -> Option<(&mut Line, usize, u64)> {
        let (index, start) = (location.address / LINE_BYTES, location.address % LINE_BYTES);
        // Only a misaligned pointer crosses lines.
        self.has_overflowed |= self.lines.len() > MAX_LOGGED_LINES || start + location.size > LINE_BYTES;
        if self.has_overflowed {
            return None;
        }
        let line = self.lines.entry((location.resource, index)).or_insert_with(|| {
            let mut bytes = [0; LINE_BYTES as usize];
            let before = resources.list[location.resource as usize].bytes_at(index * LINE_BYTES, LINE_BYTES);
            bytes[..before.len()].copy_from_slice(before);
            Line { bytes, written: 0, read: 0 }
        });
        Some((line, start as usize, !(u64::MAX << location.size) << start))
    }

    /// Returns whether it could. If not, no byte has changed and the work has to be done again.
    pub fn apply(self, resources: &mut Resources<'_>, earlier: &mut Written) -> bool {
        let is_stale = |(id, line): (&LineId, &Line)| earlier.0.get(id).is_some_and(|written| written & line.read != 0);
        if self.has_overflowed || self.lines.iter().any(is_stale) {
            return false;
        }
        let changed = || self.lines.iter().filter(|(_, line)| line.written != 0);
        let start = |index: u32| (index * LINE_BYTES) as usize;
        let end = |index, line: &Line| start(index) + (LINE_BYTES - line.written.leading_zeros()) as usize;
        if changed().any(|(&(resource, index), line)| resources.grow(resource, end(index, line)).is_err()) {
            return false;
        }
        for (&(resource, index), line) in changed() {
            *earlier.0.entry((resource, index)).or_default() |= line.written;
            let targets = resources.list[resource as usize].bytes[start(index)..end(index, line)].iter_mut();
            for (offset, (target, &byte)) in targets.zip(&line.bytes).enumerate() {
                *target = if line.written >> offset & 1 != 0 { byte } else { *target };
            }
        }
        true
    }
}
