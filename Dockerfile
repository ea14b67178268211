FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --profile dist --locked

# The binary holds its data and root certificates. The fonts are for names in other scripts.
FROM debian:bookworm-slim
RUN apt-get update \
    && apt-get install --yes --no-install-recommends fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji \
    && rm -rf /var/lib/apt/lists/*
RUN useradd --system --uid 10001 theorycrab && install -d -o theorycrab /data
COPY --from=build /source/target/dist/theorycrab /usr/local/bin/theorycrab
USER theorycrab
WORKDIR /data
ENV DATABASE_URL=sqlite:///data/theorycrab.db THEORYCRAB_DATA=/data/packs
VOLUME /data
ENTRYPOINT ["theorycrab"]
CMD ["run"]
