// Texture and surface objects. Each is the address of an `Image` in device memory, which kernels interpret.
#include "runtime/api/arrays.hpp"
#include "runtime/api/entry.hpp"
#include "runtime/api/transfers.hpp"
#include "runtime/core/arithmetic.hpp"
#include "runtime/core/lifetime.hpp"
#include "runtime/core/transfers.hpp"

#include <hip/detail/image.h>
#include <hip/detail/rounding.h>

#include <algorithm>

namespace hiptide {
namespace {

using hiptide_detail::Image;

struct ImageObject {
  std::shared_ptr<const Allocation> memory;
  hipResourceDesc resource;
  hipTextureDesc sampling;
};

class ImageObjects {
public:
  void *add(const Image &image, const hipResourceDesc &resource, const hipTextureDesc &sampling) {
    const auto memory = allocations().find(allocate(currentContext(), MemoryKind::Device, sizeof image, 0));
    const Copy upload = describeCopy(linearCopy(memory->start, &image, sizeof image, hipMemcpyHostToDevice));
    transfer(currentContext().nullStream(), upload, Calling::Blocking);
    const std::scoped_lock lock(mutex);
    objects.emplace(memory->start, ImageObject{memory, resource, sampling});
    return memory->start;
  }

  ImageObject get(const void *handle) {
    const std::scoped_lock lock(mutex);
    const auto entry = objects.find(handle);
    require(entry != objects.end());
    return entry->second;
  }

  /// Destroying null does nothing.
  void destroy(const void *handle) {
    if (handle == nullptr) return;
    std::unique_lock lock(mutex);
    const auto node = objects.extract(handle);
    lock.unlock();
    require(!node.empty());
    release(*node.mapped().memory);
  }

  void forget(const Context &context) {
    const std::scoped_lock lock(mutex);
    std::erase_if(objects, [&](const auto &entry) { return entry.second.memory->context == &context; });
  }

private:
  std::mutex mutex;
  std::map<const void *, ImageObject> objects;
};

ImageObjects &imageObjects() { return perProcess<ImageObjects>(); }

Image imageIn(void *start, const hipChannelFormatDesc &format, const hipExtent &size, size_t rowBytes) {
  const size_t elementBytes = elementBytesOf(format);
  const std::shared_ptr<const Allocation> memory = allocations().find(start);
  require(memory != nullptr && size.width > 0 && size.height > 0 && size.width * elementBytes <= rowBytes);
  require(reinterpret_cast<uintptr_t>(start) % elementBytes == 0 && rowBytes % elementBytes == 0);
  require(checkedSize(size.height * size.depth - 1, rowBytes, size.width * elementBytes) <= memory->bytesFrom(start));
  Image image{};
  image.texels = static_cast<char *>(start);
  image.rowBytes = rowBytes;
  image.sliceBytes = rowBytes * size.height;
  std::ranges::copy(std::array{size.width, size.height, size.depth}, image.size);
  image.channelBytes = format.x / 8;
  image.channels = static_cast<int>(elementBytes) / image.channelBytes;
  image.kind = format.f;
  return image;
}

Image imageOfResource(const hipResourceDesc &resource) {
  switch (resource.resType) {
  case hipResourceTypeArray: {
    require(resource.res.array.array != nullptr);
    const Array &array = arrayOf(resource.res.array.array);
    return imageIn(array.memory->start, array.format, {array.extent.width, array.rows(), array.slices()},
                   array.rowBytes());
  }
  case hipResourceTypeLinear: {
    const auto &[start, format, bytes] = resource.res.linear;
    const size_t width = bytes / elementBytesOf(format);
    require(width <= maxLinearTextureWidth);
    return imageIn(start, format, {width, 1, 1}, width * elementBytesOf(format));
  }
  case hipResourceTypePitch2D: {
    const auto &[start, format, width, height, pitch] = resource.res.pitch2D;
    require(width <= maxImageSide && height <= maxImageSide);
    return imageIn(start, format, {width, height, 1}, pitch);
  }
  case hipResourceTypeMipmappedArray:
    throw Error(hipErrorNotSupported, "a texture of a whole mipmapped array is not supported; use one of its levels");
  }
  throw Error(hipErrorInvalidValue);
}

Image sampledImage(const hipResourceDesc &resource, const hipTextureDesc &sampling) {
  if (sampling.sRGB != 0) throw Error(hipErrorNotSupported, "sRGB textures are not supported");
  require(static_cast<unsigned>(sampling.filterMode) <= hipFilterModeLinear &&
          static_cast<unsigned>(sampling.readMode) <= hipReadModeNormalizedFloat);
  Image image = imageOfResource(resource);
  const bool holdsFloats = image.kind == hipChannelFormatKindFloat;
  image.normalizesValues = sampling.readMode == hipReadModeNormalizedFloat && !holdsFloats;
  require(!image.normalizesValues || image.channelBytes < 4);
  // Linear memory is fetched by index, and reads zero past its ends.
  if (resource.resType == hipResourceTypeLinear) {
    std::ranges::fill(image.addressMode, hipAddressModeBorder);
    return image;
  }

  const bool givesFloats = holdsFloats || image.normalizesValues;
  image.filters = sampling.filterMode == hipFilterModeLinear;
  require(givesFloats || !image.filters);
  image.normalizesCoordinates = sampling.normalizedCoords != 0;
  std::ranges::transform(sampling.addressMode, image.addressMode, [&](hipTextureAddressMode mode) {
    require(static_cast<unsigned>(mode) <= hipAddressModeBorder);
    // Only normalized coordinates repeat.
    return image.normalizesCoordinates || mode == hipAddressModeBorder ? mode : hipAddressModeClamp;
  });
  std::ranges::transform(sampling.borderColor, image.border, [&](float channel) {
    using namespace hiptide_detail;
    return givesFloats ? bitsOf(channel) : static_cast<unsigned>(toInteger<long long>(channel, Rounding::Zero));
  });
  return image;
}

hipResourceDesc resourceOf(const HIP_RESOURCE_DESC &given) {
  require(static_cast<unsigned>(given.resType) <= HIP_RESOURCE_TYPE_PITCH2D && given.flags == 0);
  hipResourceDesc resource{.resType = static_cast<hipResourceType>(given.resType), .res = {}};
  switch (given.resType) {
  case HIP_RESOURCE_TYPE_ARRAY: resource.res.array = {given.res.array.hArray}; break;
  case HIP_RESOURCE_TYPE_MIPMAPPED_ARRAY: resource.res.mipmap = {given.res.mipmap.hMipmappedArray}; break;
  case HIP_RESOURCE_TYPE_LINEAR: {
    const auto &[start, format, channels, bytes] = given.res.linear;
    resource.res.linear = {start, channelsOf(format, channels), bytes};
    break;
  }
  case HIP_RESOURCE_TYPE_PITCH2D: {
    const auto &[start, format, channels, width, height, pitch] = given.res.pitch2D;
    resource.res.pitch2D = {start, channelsOf(format, channels), width, height, pitch};
  }
  }
  return resource;
}

hipTextureDesc samplingOf(const HIP_TEXTURE_DESC &given, const hipResourceDesc &resource) {
  hipTextureDesc sampling{};
  std::ranges::transform(given.addressMode, sampling.addressMode,
                         [](HIPaddress_mode mode) { return static_cast<hipTextureAddressMode>(mode); });
  std::ranges::copy(given.borderColor, sampling.borderColor);
  sampling.filterMode = static_cast<hipTextureFilterMode>(given.filterMode);
  // Integers of 32 bits are never normalized, with the flag or without.
  const bool normalizes = (given.flags & HIP_TRSF_READ_AS_INTEGER) == 0 && imageOfResource(resource).channelBytes < 4;
  sampling.readMode = normalizes ? hipReadModeNormalizedFloat : hipReadModeElementType;
  sampling.sRGB = (given.flags & HIP_TRSF_SRGB) != 0 ? 1 : 0;
  sampling.normalizedCoords = (given.flags & HIP_TRSF_NORMALIZED_COORDINATES) != 0 ? 1 : 0;
  return sampling;
}

hipTextureObject_t createTexture(const hipResourceDesc &resource, const hipTextureDesc &sampling, const void *view) {
  if (view != nullptr) throw Error(hipErrorNotSupported, "resource views of textures are not supported");
  return static_cast<hipTextureObject_t>(imageObjects().add(sampledImage(resource, sampling), resource, sampling));
}

} // namespace

void forgetImages(const Context &context) { imageObjects().forget(context); }

} // namespace hiptide

using namespace hiptide;

hipError_t hipCreateTextureObject(hipTextureObject_t *texture, const hipResourceDesc *resource,
                                  const hipTextureDesc *sampling, const hipResourceViewDesc *view) {
  return answer(texture, [&] { return createTexture(required(resource), required(sampling), view); });
}
hipError_t hipTexObjectCreate(hipTextureObject_t *texture, const HIP_RESOURCE_DESC *resource,
                              const HIP_TEXTURE_DESC *sampling, const HIP_RESOURCE_VIEW_DESC *view) {
  return answer(texture, [&] {
    const hipResourceDesc converted = resourceOf(required(resource));
    return createTexture(converted, samplingOf(required(sampling), converted), view);
  });
}
hipError_t hipTexObjectDestroy(hipTextureObject_t texture) { return hipDestroyTextureObject(texture); }
hipError_t hipDestroyTextureObject(hipTextureObject_t texture) {
  return api([&] { imageObjects().destroy(texture); });
}
hipError_t hipGetTextureObjectResourceDesc(hipResourceDesc *resource, hipTextureObject_t texture) {
  return answer(resource, [&] { return imageObjects().get(texture).resource; });
}
hipError_t hipGetTextureObjectTextureDesc(hipTextureDesc *sampling, hipTextureObject_t texture) {
  return answer(sampling, [&] { return imageObjects().get(texture).sampling; });
}

hipError_t hipCreateSurfaceObject(hipSurfaceObject_t *surface, const hipResourceDesc *resource) {
  return answer(surface, [&] {
    require(required(resource).resType == hipResourceTypeArray);
    return static_cast<hipSurfaceObject_t>(imageObjects().add(imageOfResource(*resource), *resource, {}));
  });
}
hipError_t hipDestroySurfaceObject(hipSurfaceObject_t surface) {
  return api([&] { imageObjects().destroy(surface); });
}
