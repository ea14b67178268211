FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked

# The binary holds its data, fonts and root certificates, so it needs only the C library.
FROM debian:bookworm-slim
RUN useradd --system --uid 10001 theorycrab && install -d -o theorycrab /data
COPY --from=build /source/target/release/theorycrab /usr/local/bin/theorycrab
USER theorycrab
WORKDIR /data
ENV DATABASE_URL=sqlite:///data/theorycrab.db THEORYCRAB_DATA=/data/packs
VOLUME /data
ENTRYPOINT ["theorycrab"]
CMD ["run"]
