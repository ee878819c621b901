// Kernels as a person would write them. Each takes one pointer, and runs in one wave.
.macro kernel name
  .rodata
  .p2align 6
  .amdhsa_kernel \name
    .amdhsa_user_sgpr_kernarg_segment_ptr 1
    .amdhsa_next_free_vgpr 8
    .amdhsa_next_free_sgpr 16
    .amdhsa_accum_offset 8
  .end_amdhsa_kernel
  .text
  .p2align 8
  .protected \name
  .globl \name
  .type \name,@function
\name:
  s_load_dwordx2 s[0:1], s[0:1], 0
  s_waitcnt lgkmcnt(0)
  v_lshlrev_b32 v1, 2, v0
.endm

// Lane n leaves the loop after n + 1 rounds, and then reads a scalar that went on counting without it.
kernel counts
  s_mov_b64 s[2:3], exec
  s_mov_b32 s4, 0
1:
  v_cmp_lt_u32 vcc, s4, v0
  s_add_u32 s4, s4, 1
  s_and_b64 exec, exec, vcc
  s_cbranch_execnz 1b
  s_mov_b64 exec, s[2:3]
  v_add_u32 v2, s4, v0
  global_store_dword v1, v2, s[0:1]
  s_endpgm

// An inactive lane keeps its register, which the others can read.
kernel keeps
  s_setreg_imm32_b32 hwreg(HW_REG_MODE, 2, 2), 0 // It already rounds to the nearest.
  v_add_u32 v2, 100, v0
  s_mov_b64 exec, 0xff
  v_mov_b32 v2, 0
  v_readlane_b32 s4, v2, 40
  v_add_u32 v2, s4, v0
  s_mov_b64 exec, -1
  global_store_dword v1, v2, s[0:1]
  s_endpgm

kernel garbled
  .long 0xfdfdfdfd
  s_endpgm

kernel unsupported
  s_rfe_b64 s[0:1]
  s_endpgm

.amdgpu_metadata
---
amdhsa.version: [1, 2]
amdhsa.kernels:
  - {.name: counts, .symbol: counts.kd, .args: [{.offset: 0, .size: 8, .value_kind: global_buffer}],
     .kernarg_segment_size: 8, .kernarg_segment_align: 8, .group_segment_fixed_size: 0, .private_segment_fixed_size: 0,
     .wavefront_size: 64, .sgpr_count: 16, .vgpr_count: 8, .max_flat_workgroup_size: 64}
  - {.name: keeps, .symbol: keeps.kd, .args: [{.offset: 0, .size: 8, .value_kind: global_buffer}],
     .kernarg_segment_size: 8, .kernarg_segment_align: 8, .group_segment_fixed_size: 0, .private_segment_fixed_size: 0,
     .wavefront_size: 64, .sgpr_count: 16, .vgpr_count: 8, .max_flat_workgroup_size: 64}
  - {.name: garbled, .symbol: garbled.kd, .args: [{.offset: 0, .size: 8, .value_kind: global_buffer}],
     .kernarg_segment_size: 8, .kernarg_segment_align: 8, .group_segment_fixed_size: 0, .private_segment_fixed_size: 0,
     .wavefront_size: 64, .sgpr_count: 16, .vgpr_count: 8, .max_flat_workgroup_size: 64}
  - {.name: unsupported, .symbol: unsupported.kd, .args: [{.offset: 0, .size: 8, .value_kind: global_buffer}],
     .kernarg_segment_size: 8, .kernarg_segment_align: 8, .group_segment_fixed_size: 0, .private_segment_fixed_size: 0,
     .wavefront_size: 64, .sgpr_count: 16, .vgpr_count: 8, .max_flat_workgroup_size: 64}
...
.end_amdgpu_metadata
