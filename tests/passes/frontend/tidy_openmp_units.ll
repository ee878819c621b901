; One kernel runs the constructors, by priority, and a function that the host cannot name is hidden.
; RUN: %compiler lower --passes=tidy-openmp-units %s | FileCheck %s --implicit-check-not=llvm.global_

@llvm.global_ctors = appending global [2 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 200, ptr @late, ptr null },
                                                               { i32, ptr, ptr } { i32 101, ptr @early, ptr null }]
@object = protected addrspace(1) global i32 0

; CHECK: define internal void @late(
define void @late() {
  store i32 2, ptr addrspace(1) @object
  ret void
}

define void @early() {
  store i32 1, ptr addrspace(1) @object
  ret void
}

; CHECK: define amdgpu_kernel void @
; CHECK-NEXT: call void @early()
; CHECK-NEXT: call void @late()
