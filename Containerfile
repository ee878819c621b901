# An image with Hiptide installed: podman build -t hiptide .
FROM debian:12 AS build
COPY . /source
WORKDIR /source
RUN scripts/quickstart -DHIPTIDE_BUILD_TESTS=OFF && cd build && cpack -G DEB

# These are the steps of scripts/clean-machine.
FROM debian:12
COPY --from=build /source/build/hiptide_*.deb /tmp/hiptide.deb
RUN apt-get update && \
    apt-get install -y --no-install-recommends /tmp/hiptide.deb \
        $(dpkg-deb --field /tmp/hiptide.deb Recommends | tr -d ,) && \
    rm -rf /tmp/hiptide.deb /var/lib/apt/lists
ENV PATH=/opt/hiptide/bin:$PATH
