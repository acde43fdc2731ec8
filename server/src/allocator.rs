//! The allocator: mimalloc for small blocks, and the system's for large ones.
//!
//! Analysis makes many small blocks, at which mimalloc is much quicker. But it keeps pages for each size on each thread,
//! so the buffers of a parse, which differ in size and move between threads, would take several times their room.

use std::alloc::{GlobalAlloc, Layout, System};

use libmimalloc_sys::{mi_free, mi_malloc, mi_realloc, mi_zalloc};

/// Larger blocks are rare, and mimalloc gives each of their sizes at least half a megabyte of addresses.
const MAX_SMALL_BYTES: usize = 8 << 10;

/// mimalloc aligns a block to this if its size is a multiple of it. Asking for an alignment is slower, and wastes room.
const MAX_SMALL_ALIGNMENT: usize = 16;

pub struct BySize;

fn is_small(layout: Layout) -> bool {
    layout.size() <= MAX_SMALL_BYTES && layout.align() <= MAX_SMALL_ALIGNMENT
}

#[expect(
    unsafe_code,
    reason = "each call goes on, with its caller's promises, to the allocator that its layout selects"
)]
unsafe impl GlobalAlloc for BySize {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        unsafe { if is_small(layout) { mi_malloc(layout.pad_to_align().size()).cast() } else { System.alloc(layout) } }
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        unsafe {
            if is_small(layout) { mi_zalloc(layout.pad_to_align().size()).cast() } else { System.alloc_zeroed(layout) }
        }
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { if is_small(layout) { mi_free(block.cast()) } else { System.dealloc(block, layout) } }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        unsafe {
            let wanted = Layout::from_size_align_unchecked(size, layout.align());
            match (is_small(layout), is_small(wanted)) {
                (true, true) => mi_realloc(block.cast(), wanted.pad_to_align().size()).cast(),
                (false, false) => System.realloc(block, layout, size),
                _ => {
                    let moved = self.alloc(wanted);
                    if !moved.is_null() {
                        block.copy_to_nonoverlapping(moved, size.min(layout.size()));
                        self.dealloc(block, layout);
                    }
                    moved
                }
            }
        }
    }
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod glibc {
    use std::ffi::c_int;

    pub const M_ARENA_MAX: c_int = -8;

    #[expect(unsafe_code, reason = "both take only integers, and accept any")]
    unsafe extern "C" {
        pub safe fn mallopt(parameter: c_int, value: c_int) -> c_int;
        pub safe fn malloc_trim(kept_bytes: usize) -> c_int;
    }
}

/// Has all threads reuse one another's large blocks. glibc would otherwise give each a heap of its own, and reserve
/// 64 MiB of addresses for it.
pub fn share_the_system_heap() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    glibc::mallopt(glibc::M_ARENA_MAX, 1);
}

/// Returns the free large blocks to the system. By itself, glibc does so only at the end of its heap.
pub fn trim() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    glibc::malloc_trim(0);
}

#[cfg(test)]
mod tests {
    use super::MAX_SMALL_BYTES;

    #[test]
    fn small_blocks_of_every_size_are_aligned() {
        let blocks: Vec<_> =
            (1..=MAX_SMALL_BYTES / size_of::<u128>()).flat_map(|it| [it; 3]).map(|it| vec![1u128; it]).collect();
        assert!(blocks.iter().all(|block| std::hint::black_box(block.as_ptr()).is_aligned()));
    }

    #[test]
    fn a_block_keeps_its_contents_between_the_allocators() {
        let pattern = || (0..=u8::MAX).cycle();
        let mut bytes = Vec::new();
        pattern().take(4 * MAX_SMALL_BYTES).for_each(|byte| bytes.push(byte));
        for length in [4 * MAX_SMALL_BYTES, MAX_SMALL_BYTES + 1, MAX_SMALL_BYTES, 1] {
            bytes.truncate(length);
            bytes.shrink_to_fit();
            assert!(bytes.iter().copied().eq(pattern().take(length)));
        }
    }
}
