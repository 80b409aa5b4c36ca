# Added to compose.yaml by COMPOSE_FILE in .env: PostgreSQL, and a second node.

x-on-postgres: &on-postgres
  environment:
    DURAK_DATABASE: postgresql://durak@postgres/durak
    PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password in .env}
  depends_on:
    postgres:
      condition: service_healthy

services:
  durak:
    <<: *on-postgres

  durak-2:
    <<: *on-postgres
    extends:
      file: compose.yaml
      service: durak

  caddy:
    environment:
      DURAK_NODES: durak:8736 durak-2:8736

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: durak
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # By TCP, because the server that only sets the database up listens on a socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=durak]
      interval: 5s
      start_period: 1m
    logging:
      driver: local

volumes:
  postgres:
