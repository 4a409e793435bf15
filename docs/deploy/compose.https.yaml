# BRIDGE_DOMAIN=games.example.org docker compose -f compose.yaml -f compose.https.yaml up -d
services:
  bridge:
    ports: !override
      - "80:80"
      - "443:443"
    environment:
      BRIDGE_DOMAIN: ${BRIDGE_DOMAIN:?set it to the name that leads to this machine}
    sysctls:
      net.ipv4.ip_unprivileged_port_start: 80 # The game does not run as root.
