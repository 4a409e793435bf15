# docker compose up -d    serves http://localhost:8080. For a public name, see compose.https.yaml.
# The settings come from the shell, or from a .env file beside this one.
name: bridge

services:
  bridge:
    build:
      context: ../..
      dockerfile: docs/deploy/Containerfile
    restart: unless-stopped
    ports:
      - "8080:8080"
    environment:
      BRIDGE_DATA_DIR: ${BRIDGE_DATA_DIR:-/data}
      BRIDGE_SECRET: ${BRIDGE_SECRET:-}
      BRIDGE_SECRET_FILE: ${BRIDGE_SECRET_FILE:-}
      BRIDGE_BASE_URL: ${BRIDGE_BASE_URL:-}
      BRIDGE_HOST_PASSWORD: ${BRIDGE_HOST_PASSWORD:-}
      BRIDGE_TIMEZONE: ${BRIDGE_TIMEZONE:-}
      BRIDGE_TRUSTED_PROXIES: ${BRIDGE_TRUSTED_PROXIES:-}
      BRIDGE_ACCESS_LOG: ${BRIDGE_ACCESS_LOG:-}
      BRIDGE_METRICS_ADDR: ${BRIDGE_METRICS_ADDR:-}
      BRIDGE_ADDR: ${BRIDGE_ADDR:-}
      BRIDGE_CLASSROOM: ${BRIDGE_CLASSROOM:-}
      BRIDGE_DOMAIN: ${BRIDGE_DOMAIN:-}
      BRIDGE_HTTP_ADDR: ${BRIDGE_HTTP_ADDR:-}
      BRIDGE_ACME_URL: ${BRIDGE_ACME_URL:-}
      BRIDGE_ROOMS: ${BRIDGE_ROOMS:-}
      BRIDGE_ROOMS_DIR: ${BRIDGE_ROOMS_DIR:-}
      BRIDGE_ROOMS_DISK: ${BRIDGE_ROOMS_DISK:-}
      BRIDGE_ROOMS_REPLICAS: ${BRIDGE_ROOMS_REPLICAS:-}
      BRIDGE_ROOMS_CREDENTIALS: ${BRIDGE_ROOMS_CREDENTIALS:-}
      BRIDGE_ROOMS_CA: ${BRIDGE_ROOMS_CA:-}
    volumes:
      - data:/data
    read_only: true
    cap_drop: [ALL]
    stop_grace_period: 25s # The game gives requests 20 s to finish.

volumes:
  data:
