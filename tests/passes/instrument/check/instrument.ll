; A check comes before each access, and under `all` before each event that orders accesses. Its operands are the site,
; the bytes, the alignment if the kernel tests the address itself, whether there is a value, the address, its origin
; and the value.
;
; DEFINE: %{instrument} = %compiler compile --passes=instrument %s
; RUN: %{instrument} --check=bounds | FileCheck %s --check-prefix=BOUNDS --implicit-check-not='call void'
; RUN: %{instrument} --check=all | FileCheck %s --check-prefix=ALL --implicit-check-not='call void @__hiptide_note'
; RUN: %{instrument} | FileCheck %s --check-prefix=OFF --implicit-check-not=hiptide_check

; BOUNDS: @hiptide_check_sites = constant {{.*}} i64 2 }
; ALL: @hiptide_check_sites = constant {{.*}} i64 6 }
define void @kernel(ptr %arguments) "hiptide-kernel" {
  ; The arguments need no check, and the optimizer may not assume that an address is in bounds.
  ; BOUNDS: %at = getelementptr i32, ptr %array
  ; OFF: %at = getelementptr inbounds i32, ptr %array
  %array = load ptr, ptr %arguments
  %at = getelementptr inbounds i32, ptr %array, i64 5

  ; BOUNDS-NEXT: call void @__hiptide_check(i32 0, i32 4, i32 4, i32 0, ptr %at, ptr %array, i64 0)
  ; BOUNDS-NEXT: store i32 7
  ; ALL: call void @__hiptide_check(i32 0, i32 4, i32 0, i32 0, ptr %at, ptr %array, i64 0)
  ; ALL-NEXT: store i32 7
  store i32 7, ptr %at

  ; ALL-NEXT: call void @__hiptide_check(i32 1, i32 0, i32 0, i32 0, ptr null, ptr null, i64 0)
  ; ALL-NEXT: fence syncscope("agent") release
  ; ALL-NEXT: fence syncscope("workgroup") release
  fence syncscope("agent") release
  fence syncscope("workgroup") release

  ; BOUNDS: call void @__hiptide_barrier()
  ; ALL-NEXT: call void @__hiptide_check(i32 2,
  ; ALL-NEXT: call void @__hiptide_barrier()
  call void @__hiptide_barrier()

  ; A read that may be a signal is shown again afterwards.
  ; BOUNDS-NEXT: call void @__hiptide_check(i32 1, i32 4, i32 4, i32 0, ptr %array,
  ; ALL-NEXT: call void @__hiptide_check(i32 3, i32 4,
  ; ALL-NEXT: load volatile
  ; ALL-NEXT: call void @__hiptide_check(i32 4, i32 4,
  %flag = load volatile i32, ptr %array

  ; ALL-NEXT: [[SOURCE:%.*]] = zext i32 %flag to i64
  ; ALL-NEXT: call void @__hiptide_check(i32 5, {{.*}}, i64 [[SOURCE]]), !hiptide.source
  ; OFF-NOT: call void @__hiptide_note_shuffle
  call void @__hiptide_note_shuffle(i32 %flag)
  ret void
}

declare void @__hiptide_barrier()
declare void @__hiptide_note_shuffle(i32)
