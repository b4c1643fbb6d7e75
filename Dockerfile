FROM python:3.13-slim

COPY pyproject.toml README.md LICENSE /src/
COPY protocol /src/protocol
COPY server /src/server
COPY client_demo /src/client_demo
RUN pip install --no-cache-dir /src \
    && useradd --create-home --uid 10001 sobremesa \
    && install -d -o sobremesa /data

USER sobremesa
ENV SOBREMESA_HOST=0.0.0.0 SOBREMESA_DATA=/data
# The hard bots are compiled now, so that they are ready as a container starts.
RUN python -c "from server.bots.search.hard import warm_up; warm_up()"

EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=4s --start-period=10s CMD ["python", "-c", "import os, urllib.request as r; r.urlopen(f\"http://127.0.0.1:{os.getenv('SOBREMESA_PORT', 8000)}/readyz\", timeout=3)"]
ENTRYPOINT ["sobremesa"]
CMD ["serve"]
