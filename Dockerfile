# The relay, as one static program in an empty image, with the page that it serves.
ARG BASE=docker.io/library/debian:12-slim
# Debian 12's Emscripten is too old.
ARG WEB_BASE=docker.io/library/debian:13-slim

FROM ${WEB_BASE} AS page
WORKDIR /src
COPY run .
COPY deploy/scripts deploy/scripts
RUN apt-get update -qq && ./run install web
COPY CMakeLists.txt .
COPY common common
COPY client client
COPY deploy/notices.cmake deploy/noughts.svg deploy/
RUN ./run build web

FROM ${BASE} AS build
WORKDIR /src
COPY run .
COPY deploy/scripts deploy/scripts
RUN ./run install relay
COPY CMakeLists.txt .
COPY common common
COPY relay relay
RUN cmake -B build -G Ninja -DNOUGHTS_CLIENT=OFF -DNOUGHTS_STATIC=ON \
    && cmake --build build --parallel 2 --target noughts-relay \
    && mkdir -p /empty/data

FROM scratch
COPY --from=build /src/build/bin/noughts-relay /noughts-relay
COPY --from=page /src/build/web /web
# A new volume takes its owner from this folder.
COPY --from=build --chown=65532:65532 /empty/data /data
USER 65532:65532
ENV NOUGHTS_LISTEN=0.0.0.0 PORT=8080 NOUGHTS_WEB_ROOT=/web
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=3s --start-period=2s CMD ["/noughts-relay", "--healthcheck"]
ENTRYPOINT ["/noughts-relay"]
