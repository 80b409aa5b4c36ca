# The server with its page. docs/docker.md runs it behind Caddy.

FROM node:22-bookworm-slim AS build
# Debian keeps only its latest version of a package, so a pin would soon break the build.
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install --yes --no-install-recommends python3-venv \
    && rm -rf /var/lib/apt/lists/*
WORKDIR /source
COPY web/package.json web/package-lock.json web/.npmrc web/
RUN npm ci --prefix web
COPY . .
# The image gets the versions that the tests ran with, without the tools that they ran on.
RUN python3 -m venv /tools \
    && /tools/bin/pip wheel --no-cache-dir --no-deps --wheel-dir /built . \
    && grep --only-matching '^[a-z][^\\]*' requirements.txt > /built/versions.txt

FROM python:3.13-slim-bookworm
COPY --from=build /built /built
RUN pip install --no-cache-dir --constraint /built/versions.txt "$(ls /built/*.whl)[postgres]" \
    && useradd --uid 10001 durak \
    && install --directory --owner durak --mode 700 /data
USER 10001
WORKDIR /data
VOLUME /data
ENV DURAK_HOST=0.0.0.0 DURAK_DATA=/data
EXPOSE 8736
HEALTHCHECK --start-period=1m CMD ["python", "-c", "import os, urllib.request as r; r.urlopen(f\"http://127.0.0.1:{os.getenv('DURAK_PORT', 8736)}/healthz\")"]
ENTRYPOINT ["durak"]
CMD ["serve"]
