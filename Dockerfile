# The relay alone, as one static program in an empty image.
ARG BASE=docker.io/library/debian:12-slim

FROM ${BASE} AS build
WORKDIR /src
COPY run .
RUN ./run install relay
COPY CMakeLists.txt .
COPY common common
COPY relay relay
RUN cmake -B build -DNOUGHTS_CLIENT=OFF -DNOUGHTS_STATIC=ON \
    && cmake --build build --parallel 2 --target noughts-relay

FROM scratch
COPY --from=build /src/build/bin/noughts-relay /noughts-relay
USER 65532:65532
ENV NOUGHTS_LISTEN=0.0.0.0 PORT=8080
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=3s --start-period=2s CMD ["/noughts-relay", "--healthcheck"]
ENTRYPOINT ["/noughts-relay"]
