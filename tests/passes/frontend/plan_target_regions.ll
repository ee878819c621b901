; A kernel has teams only if it has a parallel region. That region is then inlined between two marks.
; RUN: %compiler lower --passes=plan-target-regions %s | FileCheck %s --check-prefix=PLAN
; RUN: %compiler lower --passes=plan-target-regions,inline-openmp-runtime %s | FileCheck %s --check-prefix=INLINE

target datalayout = "e-p3:32:32-p5:32:32-i64:64-A5-G1"

%Configuration = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }
%Environment = type { %Configuration, ptr, ptr }
@generic = constant %Environment { %Configuration { i8 1, i8 0, i8 1, i32 1, i32 256, i32 1, i32 1, i32 0, i32 0 }, ptr null, ptr null }
@written = addrspace(1) global i32 0

declare i32 @__kmpc_target_init(ptr, ptr)
declare void @__kmpc_parallel_60(ptr, i32, i32, i32, i32, ptr, ptr, ptr, i64, i32)

define internal void @body(ptr %thread, ptr %bound) {
  store i32 7, ptr addrspace(1) @written
  ret void
}

; PLAN: define amdgpu_kernel void @alone({{.*}} #[[ALONE:[0-9]+]]
; PLAN-NEXT: call void @__hiptide_omp_start(
define amdgpu_kernel void @alone(ptr %launch) {
  %role = call i32 @__kmpc_target_init(ptr @generic, ptr %launch)
  ret void
}

; PLAN: define amdgpu_kernel void @forks({{.*}} #[[FORKS:[0-9]+]]
; INLINE-LABEL: @forks(
; INLINE: call void @hiptide.region.begins()
; INLINE-NOT: call {{.*}}@{{body|__kmpc}}
; INLINE: store i32 7, ptr addrspace(1) @written
; INLINE: call void @hiptide.region.ends()
define amdgpu_kernel void @forks(ptr %launch) {
  %role = call i32 @__kmpc_target_init(ptr @generic, ptr %launch)
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @body, ptr null, ptr null, i64 0, i32 0)
  ret void
}

; PLAN-DAG: attributes #[[ALONE]] = { "hiptide-openmp" }
; PLAN-DAG: attributes #[[FORKS]] = { "hiptide-openmp" "hiptide-openmp-teams" }
