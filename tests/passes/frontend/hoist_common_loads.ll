; RUN: %compiler lower --passes=hoist-common-loads %s | FileCheck %s

; CHECK-LABEL: @join(
; CHECK-NEXT: %first = getelementptr
; CHECK-NEXT: %copied = load double, ptr %first
; CHECK-NEXT: br i1
; CHECK: %old = load double, ptr %own
; CHECK-NEXT: fadd double %old, %copied
define void @join(i1 %isEmpty, ptr %own) {
  br i1 %isEmpty, label %copy, label %add
copy:
  %first = getelementptr i8, ptr %own, i64 -8
  %copied = load double, ptr %first
  store double %copied, ptr %own
  ret void
add:
  %old = load double, ptr %own
  %second = getelementptr i8, ptr %own, i64 -8
  %added = load double, ptr %second
  %sum = fadd double %old, %added
  store double %sum, ptr %own
  ret void
}

; CHECK-LABEL: @afterStore(
; CHECK-NEXT: br i1
define i32 @afterStore(i1 %test, ptr %from, ptr %to) {
  br i1 %test, label %plain, label %stores
plain:
  %early = load i32, ptr %from
  ret i32 %early
stores:
  store i32 1, ptr %to
  %late = load i32, ptr %from
  ret i32 %late
}

; CHECK-LABEL: @volatile(
; CHECK-NEXT: br i1
define i32 @volatile(i1 %test, ptr %from) {
  br i1 %test, label %one, label %other
one:
  %first = load volatile i32, ptr %from
  ret i32 %first
other:
  %second = load volatile i32, ptr %from
  ret i32 %second
}
