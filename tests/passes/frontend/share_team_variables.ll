; A variable that sequential code writes is the team's. One that only a region writes is each thread's own.
; RUN: %compiler lower --passes=share-team-variables %s | FileCheck %s

declare void @hiptide.region.begins()
declare void @hiptide.region.ends()

; CHECK: @team.sum = {{.*}}addrspace(3) global [4 x i8]
; CHECK-LABEL: @adds(
; CHECK-NOT: %sum = alloca
; CHECK: %own = alloca i32
; CHECK: store i32 0, ptr addrspacecast (ptr addrspace(3) @team.sum to ptr)
; CHECK: store i32 1, ptr addrspace(5) %own
; CHECK: atomicrmw add ptr addrspacecast (ptr addrspace(3) @team.sum to ptr)
define amdgpu_kernel void @adds() "hiptide-openmp-teams" {
  %sum = alloca i32, addrspace(5)
  %own = alloca i32, addrspace(5)
  store i32 0, ptr addrspace(5) %sum
  br label %region
region:
  call void @hiptide.region.begins()
  store i32 1, ptr addrspace(5) %own
  %before = atomicrmw add ptr addrspace(5) %sum, i32 1 monotonic
  call void @hiptide.region.ends()
  br label %end
end:
  ret void
}
