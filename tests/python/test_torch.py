import os

import pytest

import hiptide

torch = pytest.importorskip("torch")

HAS_CUDA = os.environ.get("HIPTIDE_DEVICES") == "gpu" and torch.cuda.is_available()
pytestmark = pytest.mark.parametrize("device", ["cpu", "cuda"] if HAS_CUDA else ["cpu"])

LAYER = """
constexpr auto layer = [] __device__(Block &block, Array<const double, 2> x, Array<const double, 2> w, double slope,
                                     Array<double, 2> y, Array<double> total) {
  auto product = tile_matmul(tile_load<4, 8>(block, x, {4 * block.x(), 0}), tile_load<8, 8>(block, w));
  auto bent = tile_map([=](auto value) { return tanh(slope * value); }, product);
  tile_store(y, bent, {4 * block.x(), 0});
  tile_atomic_add(total, tile_sum(bent));
};
"""


@pytest.fixture(scope="module")
def layer():
    return hiptide.TileKernel(LAYER, "layer")


def random(device, *shape):
    generator = torch.Generator().manual_seed(sum(shape))
    return torch.randn(shape, dtype=torch.float64, generator=generator).to(device).requires_grad_()


def test_a_tile_kernel_passes_gradcheck(device, layer):
    def function(x, w, y, total):
        return layer.apply(2, 32, x, w.T, 0.5, y, total)

    x, w, y, total = inputs = random(device, 6, 3), random(device, 2, 3), random(device, 6, 2), random(device, 1)
    before = [each.clone() for each in inputs]
    expected = torch.tanh(0.5 * x @ w.T)
    torch.testing.assert_close(function(*inputs), (expected, total + expected.sum()))
    torch.testing.assert_close(list(inputs), before)
    assert torch.autograd.gradcheck(function, inputs, nondet_tol=1e-12)


@pytest.mark.parametrize("is_detached", [False, True])
def test_one_tensor_as_two_arguments(device, layer, is_detached):
    x = random(device, 4, 4)
    w = x.detach() if is_detached else x
    _, total = layer.apply(1, 32, x, w, 0.5, torch.zeros_like(x), x.new_zeros(1))
    torch.testing.assert_close(torch.autograd.grad(total, x), torch.autograd.grad(torch.tanh(0.5 * x @ w).sum(), x))


def test_refuses_what_would_be_a_wrong_gradient(device, layer):
    x = random(device, 4, 4)
    with pytest.raises(TypeError, match="a number has no gradient"):
        layer.apply(1, 32, x, x, x[0, 0], x, x[0])
    _, total = layer.apply(1, 32, x, x, 0.5, torch.zeros_like(x), x.new_zeros(1))
    with pytest.raises(hiptide.Error, match="second derivative"):
        torch.autograd.grad(total, x, create_graph=True)
    with torch.no_grad():
        x += 1
    with pytest.raises(RuntimeError, match="modified by an inplace operation"):
        total.backward()


def test_topk_gives_tensors_with_gradients(device):
    x = random(device, 300, 7).detach().bfloat16().requires_grad_()
    values, indices = hiptide.topk(x.T, 5)
    expected = torch.sort(x.T, stable=True, descending=True)
    torch.testing.assert_close((values, indices), (expected.values[:, :5], expected.indices[:, :5]), rtol=0, atol=0)
    values.sum().backward()
    assert torch.equal(x.grad.T, torch.zeros_like(x.T).scatter(1, indices, 1))
    assert torch.equal(hiptide.sort(x.detach(), 0)[0], torch.sort(x, 0).values)
