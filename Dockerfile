FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION
RUN CGO_ENABLED=0 go build -trimpath -ldflags="-s -w -X main.release=$VERSION" -o /escapebot ./cmd/escapebot

# LeetCode's JavaScript has these, and Debian does not. They are fetched apart, so that the image needs no npm.
FROM node:20-slim AS queues
RUN npm install -g --prefix /queues --ignore-scripts @datastructures-js/queue@4 @datastructures-js/deque@1 @datastructures-js/priority-queue@6

# docker build --target judge: the bot with the sandbox and the toolchains. Read docs/running-code.md first.
FROM debian:trixie-slim AS judge
RUN apt-get update \
 && apt-get install -y --no-install-recommends ca-certificates bubblewrap python3 g++ default-jdk-headless nodejs \
      python3-sortedcontainers node-lodash \
 && rm -rf /var/lib/apt/lists/*
COPY --from=queues /queues/lib/node_modules /usr/local/lib/node_modules
COPY --from=build /escapebot /escapebot
USER 65532:65532
ENTRYPOINT ["/escapebot"]

# The default image is the last one, and runs nobody's code.
FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /escapebot /escapebot
USER 65532:65532
ENTRYPOINT ["/escapebot"]
