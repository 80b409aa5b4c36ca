# Durak on SQLite, behind Caddy for HTTPS. docs/docker.md is the manual.
name: durak

services:
  durak:
    build: ..
    restart: unless-stopped
    init: true
    env_file: .env
    environment:
      # It publishes no port, so only the containers beside it reach it from these networks.
      DURAK_TRUST_PROXY: 10.0.0.0/8 172.16.0.0/12 192.168.0.0/16
    volumes:
      - data:/data
    ulimits:
      nofile: 65536
    logging: &rotated
      driver: local

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DURAK_DOMAIN: ${DURAK_DOMAIN:?copy example.env to .env, and name the domain there}
      DURAK_NODES: durak:8736
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    ulimits:
      nofile: 131072
    logging: *rotated

volumes:
  data:
  certificates:
