# The relay behind Caddy, which gets and renews its own certificate:
#   NOUGHTS_DOMAIN=relay.example.com docker compose -f deploy/compose.yaml up -d
name: noughts

services:
  relay:
    build: ..
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    ulimits:
      nofile: 65536
    environment:
      NOUGHTS_ADDRESS_HEADER: X-Forwarded-For
      NOUGHTS_METRICS: "off"
      NOUGHTS_STORE: /data/letters.sqlite
      # The default takes at most half of a machine with 1 GB, whatever the clients do.
      NOUGHTS_MAX_CONNECTIONS: ${NOUGHTS_MAX_CONNECTIONS:-3500}
    volumes:
      - letters:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on: [relay]
    ports: ["80:80", "443:443"]
    ulimits:
      nofile: 65536
    environment:
      NOUGHTS_DOMAIN: ${NOUGHTS_DOMAIN:?set it to the public name of this machine}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

# On an IPv4-only network, every IPv6 player would seem to come from Docker's gateway.
networks:
  default:
    enable_ipv6: true

volumes:
  certificates:
  letters:
