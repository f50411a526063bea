# Two processes and Redis, for deploy/nginx.conf on the same machine with a line for each of the two ports.
#   SPYFALL_PUBLIC_URL=https://example.org/ docker compose --file deploy/compose.yaml up --detach
name: spyfall

x-game: &game
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  environment:
    SPYFALL_STORE: redis://redis:6379/0
    SPYFALL_PUBLIC_URL: ${SPYFALL_PUBLIC_URL:?the address at which players reach the game}
    # nginx's requests arrive from the gateway of the network below.
    SPYFALL_TRUSTED_PROXY: 172.30.70.1
  depends_on:
    redis:
      condition: service_healthy
  restart: unless-stopped

services:
  one:
    <<: *game
    ports: ["127.0.0.1:7007:7007"]
  two:
    <<: *game
    ports: ["127.0.0.1:7008:7007"]
  redis:
    image: redis:7-alpine
    command: ["redis-server", "--appendonly", "yes", "--maxmemory-policy", "noeviction"]
    volumes: ["rooms:/data"]
    healthcheck:
      test: ["CMD-SHELL", "redis-cli ping | grep -q PONG"]
      interval: 5s
    restart: unless-stopped

networks:
  default:
    ipam:
      config:
        - subnet: 172.30.70.0/24
          gateway: 172.30.70.1

volumes:
  rooms:
