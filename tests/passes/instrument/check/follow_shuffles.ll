; The checker hears of a read from an inactive lane where the result is used, and only from lanes that have kept it.
;
; RUN: %compiler compile --passes=finish-checks,follow-shuffles --check=all %s \
; RUN:   | FileCheck %s --implicit-check-not='call void @__hiptide_check'

; CHECK-LABEL: define void @kernel
; CHECK: [[ACTIVE:%.*]] = call i64 @__hiptide_ballot(i1 true)
; CHECK: [[READ:%.*]] = select i1 %{{.*}}, i32 0, i32 %
; CHECK: [[WANTED:%.*]] = freeze i1 %wanted
; CHECK-NEXT: [[KEPT:%.*]] = select i1 [[WANTED]], i32 [[READ]], i32 0
; CHECK: [[MOVED:%.*]] = call i32 @__hiptide_permute(i32 [[KEPT]], i32 0)
; CHECK: icmp ne i32 [[MOVED]], 0
; CHECK: [[BLAME:%.*]] = zext i32 [[MOVED]] to i64
; CHECK-NEXT: call void @__hiptide_check({{.*}}, i64 [[BLAME]])
; CHECK: store i32 %first
define void @kernel(i32 %own, i1 %wanted, ptr %out) "hiptide-kernel" {
  call void @__hiptide_check(i32 3, i32 0, i32 0, i32 1, ptr null, ptr null, i64 40), !hiptide.source !{}
  %other = call i32 @__hiptide_permute(i32 %own, i32 40)
  %sum = add i32 %own, %other
  %result = select i1 %wanted, i32 %sum, i32 %own
  %first = call i32 @__hiptide_permute(i32 %result, i32 0)
  store i32 %first, ptr %out
  ret void
}

declare void @__hiptide_check(i32, i32, i32, i32, ptr, ptr, i64)
declare i32 @__hiptide_permute(i32, i32)
