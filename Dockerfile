FROM rust:1-trixie AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked --bin battleship-bot

FROM debian:trixie-slim
RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates curl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --home-dir /data --no-create-home --shell /usr/sbin/nologin battleship \
    && install -d -o battleship -g battleship -m 700 /data
COPY --from=build /source/target/release/battleship-bot /usr/local/bin/
COPY LICENSE licenses/ /usr/share/doc/battleship-bot/

USER 10001
# The default database is battleship.db in the working directory.
WORKDIR /data
VOLUME /data
ENTRYPOINT ["battleship-bot"]
