# Deathpost behind Caddy, which gets and renews the certificate. See docs/deploying.md.
name: deathpost

services:
  deathpost:
    build: ..
    restart: unless-stopped
    init: true
    stop_grace_period: 30s
    env_file: .env
    environment:
      DEATHPOST_PUBLIC_URL: https://${DOMAIN:?Copy .env.example to .env, and set DOMAIN there}
      # No port is published, so only Caddy can reach it.
      DEATHPOST_TRUST_PROXY: uniquelocal
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]
    volumes:
      - data:/data
      - backups:/backups

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on:
      deathpost:
        condition: service_healthy
    environment:
      DOMAIN: ${DOMAIN}
      UPSTREAM: deathpost:4000
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  data:
  backups:
  certificates:
