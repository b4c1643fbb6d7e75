# A proxy, two nodes and a persistent Redis. docs/deployment.md covers HTTPS.

x-node: &node
  build: .
  command: ["serve", "--redis", "redis://redis:6379"]
  environment:
    # Nodes publish no port, so only the proxy can reach them, from one of Docker's networks.
    SOBREMESA_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    SOBREMESA_PUBLIC_URL:
  depends_on:
    redis:
      condition: service_healthy
  restart: unless-stopped

services:
  proxy:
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
    depends_on:
      node-a:
        condition: service_healthy
      node-b:
        condition: service_healthy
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
  games:
