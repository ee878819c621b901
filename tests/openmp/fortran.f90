! Fortran's loops, arrays and complex numbers in target regions.
module shapes
  implicit none
  type :: series
    real(8), allocatable :: values(:)
  end type
contains
  real(8) function twice(x)
    !$omp declare target
    real(8), intent(in) :: x
    twice = 2 * x
  end function

  subroutine expect(holds, what)
    logical, intent(in) :: holds
    character(*), intent(in) :: what
    if (.not. holds) error stop what
  end subroutine
end module

program fortran
  use omp_lib
  use iso_c_binding
  use shapes
  implicit none
  integer, parameter :: n = 1000
  type(series) :: s
  real(8) :: total, row, table(30, 7)
  integer, allocatable, target :: cube(:, :, :)
  integer :: i, j, k, picked(20), shifted(5), bins(3), threads
  complex(8) :: z, results(5)
  complex :: single
  real(8) :: partial
  type(c_ptr) :: address

  allocate(s%values(n))
  !$omp target teams distribute parallel do map(from: s%values)
  do i = 1, n
    s%values(i) = twice(real(i, 8))
  end do
  total = 0
  !$omp target teams distribute parallel do reduction(+: total) map(to: s%values)
  do i = 1, n
    total = total + s%values(i)
  end do
  call expect(total == n * (n + 1), 'a reduction')

  bins = 0
  total = 0
  !$omp target teams distribute parallel do reduction(+: total, bins) map(bins)
  do i = 1, n
    bins(mod(i, 3) + 1) = bins(mod(i, 3) + 1) + 1
    total = total + 1
  end do
  call expect(all(bins == [333, 334, 333]) .and. total == n, 'a reduction of an array')

  ! A team's private variable, which its threads share.
  threads = 0
  !$omp target teams distribute private(row) thread_limit(8) map(table, threads)
  do j = 1, 7
    row = 100 * j
    !$omp parallel do
    do i = 1, 30
      table(i, j) = row + i
      if (i * j == 1) threads = omp_get_num_threads()
    end do
  end do
  call expect(table(30, 7) == 730 .and. table(1, 2) == 201 .and. threads == 8, 'nested regions')

  total = 0
  !$omp target teams distribute private(partial) reduction(+: total) num_teams(2) thread_limit(64)
  do j = 1, 5
    partial = 0
    !$omp parallel do reduction(+: partial)
    do i = 1, 40
      partial = partial + i
    end do
    total = total + partial
  end do
  call expect(total == 5 * 820, 'a reduction within a reduction')

  cube = reshape([(i, i = 1, 8000)], [20, 20, 20])
  j = 2
  k = 3
  !$omp target map(to: cube(5:15, j, k)) map(picked)
  picked(5:15) = cube(5:15, j, k)
  !$omp end target
  call expect(all(picked(5:15) == cube(5:15, j, k)), 'a section with plain subscripts')

  !$omp target data map(to: cube)
  !$omp target update to(cube)
  address = omp_get_mapped_ptr(c_loc(cube), omp_get_default_device())
  !$omp target data use_device_addr(cube)
  call expect(c_associated(c_loc(cube), address), 'a device address')
  !$omp end target data
  !$omp end target data

  shifted = [1, 2, 3, 4, 5]
  z = (0.5d0, -1.25d0)
  single = (3, 4)
  !$omp target map(shifted, results, single)
  single = abs(single) * 5 / single
  shifted(2:) = shifted(:4)
  results(1) = abs(z)
  results(2) = exp(z) * log(z)
  results(3) = sqrt(-z)
  results(4) = sin(z) / cos(z)
  results(5) = tan(z) + tanh(z)
  print *, 'on the device', 100, '%', .true., 1.5
  !$omp end target
  call expect(all(shifted == [1, 1, 2, 3, 4]), 'an overlapping assignment')
  call expect(all(abs(results - [cmplx(abs(z), 0, 8), exp(z) * log(z), sqrt(-z), sin(z) / cos(z), tan(z) + tanh(z)]) &
                  < 1d-14), 'complex functions')
  call expect(abs(single - (3, -4)) < 1e-6, 'single precision')
  print '(a)', 'passed'
end program
