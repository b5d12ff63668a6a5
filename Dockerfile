# docker build --output dist .
#
# This gives the same files as `make dist`, by the same scripts. Each layer copies only what it
# needs, so a change to the game compiles neither SDL nor anything before it again.
ARG GO_IMAGE=golang:1.26.8-bookworm
ARG MICROMAMBA_IMAGE=mambaorg/micromamba:2.3.2

FROM ${MICROMAMBA_IMAGE} AS micromamba

FROM ${GO_IMAGE} AS libraries
COPY --from=micromamba /bin/micromamba /usr/local/bin/
WORKDIR /src
COPY scripts/packages.sh scripts/
COPY packaging/scripts/pins.sh packaging/scripts/cache.sh packaging/scripts/tools.sh packaging/scripts/sources.sh packaging/scripts/sdl.sh packaging/scripts/prepare.sh packaging/scripts/
RUN packaging/scripts/prepare.sh

FROM libraries AS packages
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN make dist

FROM scratch
COPY --from=packages /src/dist/ /
