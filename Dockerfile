FROM docker.io/library/rust:1.95-slim-bookworm AS build
WORKDIR /build

# Naming the target keeps the static flag away from procedural macros, which cannot be linked that way.
ENV RUSTFLAGS="-C target-feature=+crt-static" CARGO_BUILD_TARGET=host-tuple

# Dependencies get a layer of their own, which lasts until the manifest changes.
COPY Cargo.toml Cargo.lock ./
RUN mkdir -p src benches/targets examples tests/all \
    && echo 'fn main() {}' | tee src/main.rs examples/embed.rs tests/all/main.rs > benches/targets/main.rs \
    && cargo build --release --locked

COPY src src
COPY web web
RUN touch src/main.rs && cargo build --release --locked && cp target/*/release/gridjudge /gridjudge

FROM scratch
COPY --from=build /gridjudge /gridjudge
USER 65532:65532
ENV GRIDJUDGE_HOST=0.0.0.0 PORT=8080
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=3s --start-period=2s CMD ["/gridjudge", "healthcheck"]
ENTRYPOINT ["/gridjudge"]
CMD ["serve"]
