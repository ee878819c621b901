; Only a team's first thread has effects in sequential code, and barriers stand only between steps that can conflict.
; RUN: %compiler lower --passes=guard-sequential-code %s | FileCheck %s

declare void @hiptide.region.begins()
declare void @hiptide.region.ends()
declare void @body(i32)

; CHECK-LABEL: @no_effects(
; CHECK-NOT: barrier
; CHECK: ret void
define amdgpu_kernel void @no_effects(ptr %count) "hiptide-openmp-teams"="one-loop" {
  %loaded = load i32, ptr %count
  br label %region
region:
  call void @hiptide.region.begins()
  call void @body(i32 %loaded)
  call void @hiptide.region.ends()
  br label %end
end:
  ret void
}

; The ticket reaches the other threads through LDS, and each computes `next` for itself.
; CHECK-LABEL: @takes_ticket(
; CHECK: %next = add i32 %base, 1
; CHECK: [[THREAD:%.*]] = call i32 @__hiptide_thread_id(i32 0)
; CHECK: icmp eq i32 [[THREAD]], 0
; CHECK: %ticket = atomicrmw
; CHECK: call void @body(i32 [[FETCHED:%[0-9]+]])
; CHECK: call void @body(i32 %next)
; CHECK: call void @__hiptide_barrier()
; CHECK: store i32 0, ptr %counter
; CHECK: store i32 {{.*}}, ptr addrspace(3) @team.value
; CHECK: call void @__hiptide_barrier()
; CHECK-NEXT: [[FETCHED]] = load i32, ptr addrspace(3) @team.value
define amdgpu_kernel void @takes_ticket(ptr %counter, i32 %base) "hiptide-openmp-teams" {
  %ticket = atomicrmw add ptr %counter, i32 1 monotonic
  %next = add i32 %base, 1
  br label %region
region:
  call void @hiptide.region.begins()
  call void @body(i32 %ticket)
  call void @body(i32 %next)
  call void @hiptide.region.ends()
  br label %end
end:
  store i32 0, ptr %counter
  ret void
}

; Every thread counts the rounds itself, though both ways into the loop are the first thread's.
; CHECK-LABEL: @counts_rounds(
; CHECK: %round = phi i32 [ 0, %{{.*}} ], [ %next, %{{.*}} ]
define amdgpu_kernel void @counts_rounds(ptr %sum) "hiptide-openmp-teams" {
  store i32 0, ptr %sum
  br label %loop
loop:
  %round = phi i32 [ 0, %0 ], [ %next, %latch ]
  %more = icmp ult i32 %round, 2
  br i1 %more, label %region, label %end
region:
  call void @hiptide.region.begins()
  call void @body(i32 %round)
  call void @hiptide.region.ends()
  br label %latch
latch:
  store i32 %round, ptr %sum
  %next = add i32 %round, 1
  br label %loop
end:
  ret void
}
