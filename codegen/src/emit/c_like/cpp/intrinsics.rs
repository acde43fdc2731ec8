//! The library's primitives as C++ and CUDA.

use super::{Expr, Writer};
use crate::ir::intrinsic::*;
use crate::ir::*;

const LOAD: &str = "\
template <class T>
$Dinline T load_bytes(Buffer<uint8_t> buffer, size_t address) {
    T value;
    memcpy(&value, buffer.data + address, sizeof value);
    return value;
}";

const STORE: &str = "\
template <class T>
$Dinline void store_bytes(Buffer<uint8_t> buffer, size_t address, T value) {
    memcpy(buffer.data + address, &value, sizeof value);
}";

impl<const IS_CUDA: bool> Writer<'_, IS_CUDA> {
    pub(super) fn cpp_intrinsic(&mut self, intrinsic: Intrinsic, args: &[Expr], ty: Type) -> Result<Expr> {
        let template = match intrinsic {
            Intrinsic::Math(op) => return self.cpp_math(op, args, ty),
            Intrinsic::Buffer(op) => return self.buffer(op, args, ty),
            Intrinsic::Atomic(op) => return self.atomic(op, args, ty),
            Intrinsic::Stage(StageOp::WorkgroupSize) => return self.workgroup_size(ty),
            Intrinsic::Stage(StageOp::Printf) => {
                self.include("stdio.h");
                let promoted = |arg: &Expr| {
                    if arg.ty == Scalar::F16.into() { self.convert(arg, Scalar::F32) } else { Ok(arg.clone()) }
                };
                return Ok(Expr::call("printf", &args.iter().map(promoted).collect::<Result<Vec<_>>>()?, ty));
            }
            Intrinsic::Barrier(barrier) if IS_CUDA => match barrier {
                Barrier::Group => "__threadfence_block",
                Barrier::Device | Barrier::All => "__threadfence",
                Barrier::GroupSync => "__syncthreads",
                Barrier::DeviceSync | Barrier::AllSync => {
                    self.effect("__threadfence()");
                    "__syncthreads"
                }
                Barrier::WaveSync => "__syncwarp",
            },
            Intrinsic::Barrier(barrier) if barrier.waits_for_group() && self.language.has_fibers => "fibers::wait",
            Intrinsic::Barrier(_) => "__atomic_thread_fence(__ATOMIC_SEQ_CST)",
            Intrinsic::Texture(op) if IS_CUDA => return self.access_cuda_texture(op, args, ty),
            Intrinsic::Texture(op) => return self.access_host_texture(op, args, ty),
            Intrinsic::TextureQuery(query @ (TextureQuery::Size | TextureQuery::Levels)) => {
                return self.measure_texture(query, args);
            }
            Intrinsic::Wave(op) if IS_CUDA => return self.warp(op, args, ty),
            Intrinsic::WaveScan(scan, combiner) if IS_CUDA => return self.warp_scan(scan, combiner, args, ty),
            Intrinsic::Stage(StageOp::WorkgroupCount) if IS_CUDA => "$TR{gridDim.x, gridDim.y, gridDim.z}",
            Intrinsic::Stage(StageOp::RealtimeClock | StageOp::WaveClock) if IS_CUDA => {
                return self.operation(&Op::Bitcast, &[Expr::call("clock64", &[], Scalar::I64.into())], ty);
            }
            _ => return Err(self.unsupported(format_args!("the operation `{intrinsic}`"))),
        };
        self.template(template, args, ty)
    }

    fn buffer(&mut self, op: BufferOp, args: &[Expr], ty: Type) -> Result<Expr> {
        match (op, args) {
            (BufferOp::Count | BufferOp::ByteSize, _) => self.template("uint($0.count)", args, ty),
            (BufferOp::ByteLoad | BufferOp::ByteStore, [buffer, ..]) => {
                self.include("string.h");
                self.type_name(buffer.ty)?;
                self.declare_template(if op == BufferOp::ByteLoad { LOAD } else { STORE });
                let function = if op == BufferOp::ByteLoad {
                    format!("load_bytes<{}>", self.type_name(ty)?)
                } else {
                    "store_bytes".into()
                };
                Ok(Expr::call(function, args, ty))
            }
            (BufferOp::IncrementCounter | BufferOp::DecrementCounter, _) => {
                Err(self.unsupported("the hidden counter of this buffer"))
            }
            _ => self.counted_buffer(op, args, ty, |p, op, one| {
                p.atomic(op, &[args[0].member("counter[0]", one.ty), one.clone()], one.ty)
            }),
        }
    }
}
