; Only what kernels reach stays, and that may not use the host's variables.
; RUN: %compiler lower --passes=select-device-code %s | FileCheck %s --implicit-check-not=@main --implicit-check-not=@calls
; RUN: sed 's/call void @helper(ptr %%out)/call void @main()/' %s > %t.ll
; RUN: not %compiler lower --passes=select-device-code %t.ll 2>&1 | FileCheck %s --check-prefix=HOST
; HOST: a parallel algorithm uses the host's variable calls

@calls = addrspace(1) global i32 0

define void @main() {
  store i32 1, ptr addrspace(1) @calls
  ret void
}

; CHECK: define internal void @helper(
define void @helper(ptr %out) {
  store i32 1, ptr %out
  ret void
}

; CHECK: define amdgpu_kernel void @kernel(
define amdgpu_kernel void @kernel(ptr %out) {
  call void @helper(ptr %out)
  ret void
}
