# A proxy, two nodes and a persistent Redis. For HTTPS, Caddy takes the proxy's place:
#   SOBREMESA_DOMAIN=cards.example.org docker compose --profile https up --build -d

x-node: &node
  build: .
  command: ["serve", "--redis", "redis://redis:6379"]
  environment:
    # Nodes publish no port, so only the proxy can reach them, from one of Docker's networks.
    SOBREMESA_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    SOBREMESA_METRICS_HOST: 0.0.0.0
    SOBREMESA_METRICS_PORT: "9100"
    SOBREMESA_PUBLIC_URL:
    SOBREMESA_ADMIN_TOKEN:
    SOBREMESA_PRIVATE_ONLY:
  depends_on:
    redis:
      condition: service_healthy
  restart: unless-stopped

services:
  proxy:
    # .env chooses this profile unless the command names another.
    profiles: ["http"]
    image: nginx:stable-alpine
    user: nginx
    volumes:
      - ./deploy/nginx.conf:/etc/nginx/nginx.conf:ro
    ports:
      - "${SOBREMESA_LISTEN:-8000}:8080"
    ulimits:
      nofile: 65536
    healthcheck:
      test: ["CMD", "wget", "-q", "-O", "/dev/null", "http://127.0.0.1:8080/readyz"]
      interval: 10s
    depends_on: &nodes
      node-a:
        condition: service_healthy
      node-b:
        condition: service_healthy
    restart: unless-stopped

  caddy:
    profiles: ["https"]
    image: caddy:2-alpine
    environment:
      SOBREMESA_DOMAIN: ${SOBREMESA_DOMAIN:-localhost}
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    ports:
      - "80:80"
      - "443:443"
    ulimits:
      nofile: 65536
    depends_on: *nodes
    restart: unless-stopped

  node-a: *node
  node-b: *node

  redis:
    image: redis:7-alpine
    command: ["redis-server", "--appendonly", "yes", "--appendfsync", "always"]
    volumes:
      - games:/data
    healthcheck:
      test: ["CMD-SHELL", "redis-cli ping | grep -q PONG"]
      interval: 5s
    restart: unless-stopped

volumes:
  certificates:
  games:
