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
      BRIDGE_BASE_URL: ${BRIDGE_BASE_URL:-}
      BRIDGE_HOST_PASSWORD: ${BRIDGE_HOST_PASSWORD:-}
    volumes:
      - data:/data
    read_only: true
    cap_drop: [ALL]
    stop_grace_period: 25s # The game gives requests 20 s to finish.

volumes:
  data:
